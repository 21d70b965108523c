package room_test

import (
	"testing"

	"parlor/internal/wire"
	"parlor/protocol"
)

func TestAnyoneMayAskAQuestionAndOnlyTheyHearTheAnswer(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		askers := []*conn{w.seat(ada), w.join(bob), w.watch(cat)}
		otherTab, head := w.join(ada), w.head()
		for _, c := range askers {
			question, skip := w.command(protocol.CrapsQuote{Spot: "pass", Stake: 500}), len(c.received())
			c.send(question)
			w.equal("replies", c.messages(skip), []protocol.Message{
				{Type: "craps.quoted", Data: wire.Marshal(protocol.CrapsQuoted{
					Spot: "pass", Stake: 500, Payouts: []protocol.CrapsPayout{{Won: 500}}, CleanStake: 500,
				})},
				{Type: "ack", ID: question.ID, Data: wire.Marshal(protocol.Ack{Seq: head})},
			})
		}
		w.equal("events stored, and answers overheard", []any{w.head() - head, len(all[protocol.CrapsQuoted](otherTab))}, []any{0, 0})
	})
}

func TestABadQuestionIsRefused(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		c := w.join(ada)
		c.refused(protocol.CodeUnknownSpot, w.command(protocol.CrapsQuote{Spot: "field", Stake: 5}))
		c.refused(protocol.CodeBadMessage, protocol.Message{Type: "craps.quote", ID: "q", Data: []byte(`{"stake":"five"}`)})
	})
	play(t, "dilemma", "", func(w *world) {
		w.join(ada).refused(protocol.CodeUnknownCommand, w.command(protocol.CrapsQuote{Spot: "pass", Stake: 5}))
	})
}

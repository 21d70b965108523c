package room_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"parlor/protocol"
	"parlor/room"
)

func TestReactionsAreThrottledBatchedAndNeverStored(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		h, clap := w.seat(host), protocol.React{Reaction: protocol.ReactionClap}
		head := w.head()
		for range 10 {
			c := w.watch(cat)
			for range protocol.ReactionBurst {
				c.do(clap)
			}
			c.refused(protocol.CodeRateLimited, w.command(clap))
			w.wait(100 * time.Millisecond)
		}
		h.refused(protocol.CodeBadMessage, w.command(protocol.React{Reaction: "shrug"}))
		w.wait(time.Minute)
		batch := protocol.Reactions{Counts: map[string]int{"clap": 5 * protocol.ReactionBurst}}
		w.equal("batches and head", []any{all[protocol.Reactions](h), w.head()}, []any{[]protocol.Reactions{batch, batch}, head})
	})
}

func TestSpectatorsShareOneChatBudget(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		hello := protocol.Chat{Text: "Hello"}
		for i := range protocol.CrowdChatBurst {
			w.watch(protocol.PlayerID(fmt.Sprint(i))).do(hello)
		}
		c := w.join(cat)
		c.refused(protocol.CodeRateLimited, w.command(hello))
		w.seat(ada).do(hello)
		w.join(host).do(hello)
		w.wait(time.Second)
		c.do(hello)
	})
}

func TestQuietSpectatorsMayStillReact(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		h, hello := w.join(host), protocol.Chat{Text: "Hello"}
		h.do(protocol.Configure{QuietSpectators: new(true)})
		h.do(hello)
		w.seat(ada).do(hello)
		for _, c := range []*conn{w.join(cat), w.watch(ada), w.watch(host)} {
			c.refused(protocol.CodeMuted, w.command(hello))
			c.do(protocol.React{Reaction: protocol.ReactionGasp})
		}
	})
}

func TestACrowdIsCappedButKeepsNoPlayerOrHostOut(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		w.seat(ada).leave()
		for range protocol.MaxSpectators {
			w.watch(cat)
		}
		for _, you := range []protocol.You{{ID: cat}, {ID: ada, WatchOnly: true}} {
			refusal, _ := errors.AsType[*protocol.Error](w.room.Join(&conn{w: w}, room.Visitor{You: you, Name: "Late"}))
			w.equal("turned away as full", refusal != nil && refusal.Code == protocol.CodeFull, true)
		}
		w.join(ada)
		w.join(host)
	})
}

package main

import (
	"context"
	"errors"
	"net"
	"sync"
	"testing"

	"parlor/client"
	"parlor/internal/parlortest"
	"parlor/protocol"
)

// eventOf names the event of which each accepted move causes exactly one.
var eventOf = map[string]string{
	"chat":          "chat_posted",
	"craps.bet":     "craps.chips_moved",
	"craps.rebuy":   "craps.chips_moved",
	"craps.roll":    "craps.rolled",
	"dilemma.start": "dilemma.started",
	"dilemma.play":  "dilemma.played",
}

// bot tries every move in turn, and keeps all that it is told.
type bot struct {
	conn *client.Conn
	// acks is keyed by event type.
	acks     map[string][]protocol.Seq
	received []protocol.Message

	mu    sync.Mutex
	game  string
	round protocol.DilemmaRound
}

func seatBot(t *testing.T, link string, connect func() (net.Conn, error)) *bot {
	t.Helper()
	conn, err := client.Join(t.Context(), link, client.Options{Name: "Bot", HTTPClient: parlortest.HTTPClient(connect)})
	parlortest.Check(t, err)
	t.Cleanup(func() { conn.Close() })
	_, err = conn.Do(t.Context(), protocol.Sit{})
	parlortest.Check(t, err)
	return &bot{conn: conn, acks: map[string][]protocol.Seq{}}
}

// play reports accepted moves to whoever is listening, until finish is closed.
func (b *bot) play(t *testing.T, progress chan<- *bot, finish <-chan struct{}) {
	var listening sync.WaitGroup
	listening.Go(func() { b.listen(t.Context()) })
	defer listening.Wait()
	defer b.conn.Close()
	for turn := 0; ; turn++ {
		moves := b.moves()
		accepted, err := b.try(t.Context(), moves[turn%len(moves)])
		if err != nil {
			t.Error(err)
			return
		}
		report := progress
		if !accepted {
			report = nil
		}
		select {
		case <-finish:
			return
		case report <- b:
		default:
		}
	}
}

func (b *bot) try(ctx context.Context, move protocol.Payload) (accepted bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, parlortest.Patience)
	defer cancel()
	seq, err := b.conn.Do(ctx, move)
	if _, refused := errors.AsType[*protocol.Error](err); refused {
		return false, nil
	} else if err != nil {
		return false, err
	}
	event := eventOf[move.Type()]
	b.acks[event] = append(b.acks[event], seq)
	return true, nil
}

// moves name no roll, so that only its id keeps a resent one from counting twice.
func (b *bot) moves() []protocol.Payload {
	b.mu.Lock()
	defer b.mu.Unlock()
	chat := protocol.Chat{Text: "Still here."}
	if b.game == "craps" {
		return []protocol.Payload{chat, protocol.CrapsBet{Spot: "pass", Amount: 5}, protocol.CrapsRoll{Throw: "x"}, protocol.CrapsRebuy{}}
	}
	return []protocol.Payload{
		chat,
		protocol.DilemmaStart{Left: protocol.Human, Right: protocol.Human, Fast: true},
		protocol.DilemmaPlay{Game: b.round.Game, Round: b.round.Round, Card: protocol.Defect},
	}
}

func (b *bot) listen(ctx context.Context) {
	for {
		message, err := b.conn.Next(ctx)
		if err != nil {
			return
		}
		b.received = append(b.received, message)
		b.mu.Lock()
		if welcome, ok := protocol.As[protocol.Welcome](message); ok {
			// A dilemma's view names its game and round as this event does.
			b.game = welcome.Room.Game
			message = protocol.Message{Type: b.round.Type(), Data: welcome.Game}
		}
		if round, ok := protocol.As[protocol.DilemmaRound](message); ok {
			b.round = round
		}
		b.mu.Unlock()
	}
}

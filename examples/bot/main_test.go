package main

import (
	"context"
	"errors"
	"testing"

	"parlor/internal/parlortest"
	"parlor/protocol"
)

func TestMain(m *testing.M) { parlortest.Main(m) }

// seatBot returns once the host has seen a new bot sit down.
func seatBot(t *testing.T, link string, host *parlortest.Peer) {
	t.Helper()
	ended := make(chan error, 1)
	go func() { ended <- play(t.Context(), link) }()
	t.Cleanup(func() {
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("the bot stopped: %v", err)
		}
	})
	host.Await("seat_taken")
}

func TestTheBotPlaysItsStrategyThroughACrash(t *testing.T) {
	server := parlortest.StartProcess(t)
	room := server.Create(`{"game":"dilemma","options":{"turn_seconds":0}}`)
	host := server.Join(room.Code, "Ada", room.Token)
	host.Must(protocol.Sit{})
	seatBot(t, server.Link(room.Code), host)
	host.Must(protocol.DilemmaStart{Left: protocol.Human, Right: protocol.Human, Fast: true})

	const c, d = protocol.Cooperate, protocol.Defect
	for i, want := range []protocol.Card{c, d, d, c, c, d} {
		if i == 2 {
			server.Kill()
			server.Restart()
			host = server.Join(room.Code, "Ada", room.Token)
		}
		host.Send("", protocol.DilemmaPlay{Game: 1, Round: i + 1, Card: d})
		revealed, _ := protocol.As[protocol.DilemmaRevealed](host.Await("dilemma.revealed").Message)
		if revealed.Cards.Right != want {
			t.Fatalf("in round %d the bot played %s, not %s", i+1, revealed.Cards.Right, want)
		}
		host.Until(func(f parlortest.Frame) bool { return f.Type == "dilemma.round" || f.Type == "dilemma.ended" })
	}
}

func TestThreeBotsPlayALeagueThroughACrash(t *testing.T) {
	server := parlortest.StartProcess(t, "-no-limits")
	room := server.Create(`{"game":"league","options":{"turn_seconds":0}}`)
	host := server.Join(room.Code, "Ada", room.Token)
	for range 3 {
		seatBot(t, server.Link(room.Code), host)
	}
	host.Must(protocol.LeagueStart{Computers: []string{"cooperator"}, Fast: true})
	host.Await("dilemma.revealed")
	server.Kill()
	server.Restart()

	host = server.Join(room.Code, "Ada", room.Token)
	if parlortest.Decode[protocol.LeagueView](t, host.Welcome.Game).Phase != "ended" {
		host.Until(func(f parlortest.Frame) bool {
			change, _ := protocol.As[protocol.LeaguePhase](f.Message)
			return change.Phase == "ended"
		})
	}
	standings := parlortest.Decode[protocol.LeagueView](t, server.Join(room.Code, "Eve", "").Welcome.Game).Standings
	for id, standing := range standings {
		if len(standings) != 4 || standing.Games != 3 || standing.Cooperations != standing.Rounds {
			t.Errorf("four friends should play three games each, and %s has %+v", id, standing)
		}
	}
}

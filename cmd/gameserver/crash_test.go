package main

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"parlor/internal/dice"
	"parlor/internal/parlortest"
	"parlor/protocol"
)

var (
	kills = flag.Int("kills", 10, "how often the crash test kills the server")
	seed  = flag.Uint64("seed", 1, "picks the moments at which the crash test kills")
)

// table is a room of the crash test.
type table struct {
	code string
	bots []*bot
	// seated is the last event before play began.
	seated int
}

func TestSIGKILLLosesNoMoveAndRepeatsNone(t *testing.T) {
	t.Parallel()
	server := parlortest.StartProcess(t, "-no-limits")
	var tables []table
	var bots []*bot
	for _, body := range slices.Repeat([]string{untimedCraps, `{"game":"dilemma","options":{"turn_seconds":0}}`}, 3) {
		code := server.Create(body).Code
		pair := []*bot{seatBot(t, server.Link(code)), seatBot(t, server.Link(code))}
		tables, bots = append(tables, table{code, pair, len(server.History(code))}), append(bots, pair...)
	}

	progress, finish := make(chan *bot), make(chan struct{})
	var playing sync.WaitGroup
	for _, b := range bots {
		playing.Go(func() { b.play(t, progress, finish) })
	}
	stop := sync.OnceFunc(func() { close(finish); playing.Wait() })
	defer stop()
	random := rand.New(rand.NewPCG(*seed, 0))
	for range *kills {
		awaitPlay(t, progress, len(bots), random.IntN(200))
		server.Kill()
		server.Restart()
	}
	awaitPlay(t, progress, len(bots), 0)
	stop()

	var events, acks, broadcasts, rolls, cards int
	for _, table := range tables {
		history := server.History(table.code)
		var audit dice.Audit
		for _, event := range history {
			parlortest.Check(t, audit.Check(event.Message))
		}
		acks += checkAcks(t, table, history)
		for _, b := range table.bots {
			broadcasts += checkBroadcasts(t, b.received, history)
		}
		events, rolls, cards = events+len(history), rolls+audit.Rolls, cards+parlortest.Count(history, "dilemma.played")
	}
	if rolls == 0 || cards == 0 {
		t.Error("a game was never played")
	}
	t.Logf("%d kills: %d events stored, with %d rolls and %d cards; %d acks and %d broadcasts match them",
		*kills, events, rolls, cards, acks, broadcasts)
}

// awaitPlay returns once every bot has had a move accepted, and some more moves have followed.
func awaitPlay(t *testing.T, progress <-chan *bot, bots, more int) {
	t.Helper()
	for moved := map[*bot]bool{}; more >= 0; {
		select {
		case b := <-progress:
			if moved[b] = true; len(moved) == bots {
				more--
			}
		case <-time.After(parlortest.Patience):
			t.Fatal("play has stopped")
		}
	}
}

// checkAcks pairs the acks of each kind of move with its events. An ack left
// over is a lost move, and an event left over is a repeated one.
func checkAcks(t *testing.T, table table, history []parlortest.Frame) (matched int) {
	t.Helper()
	stored := map[string][]protocol.Seq{}
	for _, event := range history[table.seated:] {
		stored[event.Type] = append(stored[event.Type], event.Seq)
	}
	for _, eventType := range eventOf {
		events := stored[eventType]
		acks := slices.Sorted(slices.Values(slices.Concat(table.bots[0].acks[eventType], table.bots[1].acks[eventType])))
		if len(acks) != len(events) {
			t.Fatalf("room %s: %d acks for %d %s events", table.code, len(acks), len(events), eventType)
		}
		for i, ack := range acks {
			if ack < events[i] || i+1 < len(events) && ack >= events[i+1] {
				t.Fatalf("room %s: ack %d does not answer %s %d", table.code, ack, eventType, events[i])
			}
		}
	}
	for _, b := range table.bots {
		for _, acks := range b.acks {
			matched += len(acks)
		}
	}
	return matched
}

// checkBroadcasts holds all that one client was sent against the history.
func checkBroadcasts(t *testing.T, received []protocol.Message, history []parlortest.Frame) (matched int) {
	t.Helper()
	var last protocol.Seq
	for _, message := range received {
		if welcome, ok := protocol.As[protocol.Welcome](message); ok {
			if welcome.Seq < last {
				t.Fatalf("welcomed at event %d after seeing %d", welcome.Seq, last)
			}
			last = welcome.Seq
		} else if message.Seq != 0 {
			if last++; message.Seq != last || int(last) > len(history) {
				t.Fatalf("was sent event %d in place of %d, of %d stored", message.Seq, last, len(history))
			}
			if stored := history[last-1]; stored.Type != message.Type || !bytes.Equal(stored.Data, message.Data) {
				t.Fatalf("was sent %s %s, but the history has %s", message.Type, message.Data, stored.Raw)
			}
			matched++
		}
	}
	return matched
}

func TestAKillWithAPointSetAndOneCardDownChangesNothing(t *testing.T) {
	server := parlortest.StartProcess(t, "-no-limits")
	craps, dilemma := server.Create(untimedCraps).Code, server.Create(`{"game":"dilemma"}`).Code
	shooter := server.Sit(craps, "Ada")
	look := func(code string, p *parlortest.Peer) *parlortest.Peer {
		return server.Join(code, "Again", p.Welcome.You.Token)
	}
	var lastRoll parlortest.Frame
	for parlortest.Decode[protocol.CrapsView](t, look(craps, shooter).Welcome.Game).Point == 0 {
		shooter.Must(protocol.CrapsBet{Spot: "pass", Amount: 1})
		lastRoll = shooter.Do(protocol.CrapsRoll{Throw: "x"})
	}
	left, right := server.Sit(dilemma, "Bo"), server.Sit(dilemma, "Cy")
	left.Must(protocol.DilemmaStart{Left: protocol.Human, Right: protocol.Human, Fast: true})
	left.Must(protocol.DilemmaPlay{Game: 1, Round: 1, Card: protocol.Defect})
	everyone := func() []*parlortest.Peer {
		return []*parlortest.Peer{look(craps, shooter), look(dilemma, left), look(dilemma, right)}
	}

	before := everyone()
	server.Kill()
	server.Restart()
	after := everyone()
	for i := range before {
		was, is := before[i].Welcome, after[i].Welcome
		if is.Seq != was.Seq || !bytes.Equal(is.Game, was.Game) || !slices.Equal(is.Room.Seats, was.Room.Seats) {
			t.Errorf("before the kill: %s\nafter it: %s", before[i].Seen[0].Raw, after[i].Seen[0].Raw)
		}
	}
	shooter, right = after[0], after[2]
	if clocks := right.Welcome.Clocks; len(clocks) != 1 || clocks[0].Player != right.Welcome.You.ID || clocks[0].TotalMS != 60_000 {
		t.Errorf("the clocks are %+v; want a minute for the right side", clocks)
	}

	shooter.Send(lastRoll.ID, protocol.CrapsRoll{Throw: "x"})
	if again := shooter.Reply(lastRoll.ID); again.Raw != lastRoll.Raw || parlortest.Count(shooter.Seen, "craps.rolled") > 0 {
		t.Errorf("the resent roll got %s; want %s and no event", again.Raw, lastRoll.Raw)
	}
	shooter.Must(protocol.CrapsRoll{Throw: "y"})
	expectRun(t, 0, "Rolls checked", "verify", server.Link(craps))
	right.Send("", protocol.DilemmaPlay{Game: 1, Round: 1, Card: protocol.Cooperate})
	revealed := parlortest.Decode[protocol.DilemmaRevealed](t, right.Await("dilemma.revealed").Data)
	if revealed.Cards.Left != protocol.Defect || revealed.Scores != (protocol.Pair[int]{Left: 5}) {
		t.Errorf("revealed %+v; want the left's defect to score 5 against 0", revealed)
	}
}

package hub_test

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/parlortest"
	"parlor/protocol"
)

func TestTwoTabsShareOneSeatAndClosingOneIsNotLeaving(t *testing.T) {
	server := parlortest.Start(t)
	code := server.Create(craps).Code
	first := server.Sit(code, "Ada")
	you := first.Welcome.You
	second := server.Join(code, "Ada", you.Token)
	if reply := second.Do(protocol.Sit{}); reply.Refusal() != protocol.CodeAlreadySeated {
		t.Errorf("sitting twice got %s", reply.Raw)
	}
	second.Send("", protocol.CrapsBet{Spot: "pass", Amount: 10})
	if a, b := first.Await("craps.chips_moved"), second.Await("craps.chips_moved"); a.Raw != b.Raw {
		t.Errorf("the tabs saw %s and %s", a.Raw, b.Raw)
	}
	parlortest.Check(t, first.WS.Close(1000, ""))
	second.Must(protocol.CrapsRoll{})
	if online := server.Join(code, "Bo", "").Welcome.Presence.Online; !slices.Equal(online, []protocol.PlayerID{you.ID}) {
		t.Errorf("online: %v", online)
	}
}

func TestTenWhoJoinAtOnceUnderOneNameCanBeToldApart(t *testing.T) {
	server := parlortest.Start(t)
	code := server.Create(craps).Code
	var crowd []*parlortest.Peer
	for range 10 {
		crowd = append(crowd, server.Dial(code))
	}
	for i, p := range crowd {
		p.Send("", protocol.Join{Protocol: protocol.Version, Name: []string{"Sam", "sam", " SAM "}[i%3]})
		p.Send("sit", protocol.Sit{})
		p.Send("chat", protocol.Chat{Text: "hi"})
	}
	turnedAway := 0
	for _, p := range crowd {
		if p.Reply("sit").Refusal() == protocol.CodeTableFull {
			turnedAway++
		}
		p.Reply("chat")
	}
	names := map[string]bool{}
	for _, person := range server.Join(code, "Ada", "").Welcome.Room.People {
		names[strings.ToLower(person.Name)] = true
	}
	if len(names) != 10 || turnedAway != 2 {
		t.Errorf("%d found the eight seats full, and the names are %v", turnedAway, names)
	}
}

func TestSimultaneousAndResentMovesEachCountOnce(t *testing.T) {
	server := parlortest.Start(t)
	code := server.Create(craps).Code
	var players []*parlortest.Peer
	for range 8 {
		players = append(players, server.Sit(code, "Sam"))
	}
	bet := protocol.CrapsBet{Roll: new(1), Spot: "pass", Amount: 10}
	for _, p := range players {
		p.Send("same-id", bet)
		p.Send("same-id", bet)
	}
	for _, p := range players {
		first, second := p.Reply("same-id"), p.Reply("same-id")
		back := server.Join(code, "Sam", p.Welcome.You.Token)
		back.Send("same-id", bet)
		if third := back.Reply("same-id"); first.Type != "ack" || second.Raw != first.Raw || third.Raw != first.Raw {
			t.Errorf("one bet was answered %s, %s and %s", first.Raw, second.Raw, third.Raw)
		}
	}
	table := parlortest.Decode[protocol.CrapsView](t, server.Join(code, "Ada", "").Welcome.Game)
	for _, p := range players {
		if has := table.Players[p.Welcome.You.ID]; has.Chips != 90 || has.Bets["pass"] != 10 {
			t.Errorf("a player has %+v", has)
		}
	}
	players[0].Must(protocol.CrapsRoll{})
	if late := players[1].Do(bet); late.Refusal() != protocol.CodeStale {
		t.Errorf("a bet after the roll got %s", late.Raw)
	}
}

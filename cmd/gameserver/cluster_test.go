package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"testing"
	"time"

	"parlor/client"
	"parlor/internal/natstest"
	"parlor/internal/parlortest"
	"parlor/protocol"
)

var faults = flag.Int("faults", 4, "how often the cluster test kills or pauses a server or a NATS node")

// fleet is three servers on three NATS nodes.
type fleet struct {
	nodes   natstest.Nodes
	servers []*parlortest.Process
}

func startFleet(t testing.TB) fleet {
	f := fleet{nodes: natstest.Start(t, 3)}
	for range 3 {
		f.servers = append(f.servers, parlortest.StartProcess(t, "-no-limits", "-nats", f.nodes.URLs()))
	}
	f.awaitHealth(t)
	return f
}

func (f fleet) awaitHealth(t testing.TB) {
	t.Helper()
	f.nodes.AwaitHealth()
	for _, server := range f.servers {
		parlortest.Eventually(t, "a server is healthy", func() bool { return server.Request("GET /healthz", "").Status == http.StatusOK })
	}
}

// connect is a plain load balancer.
func (f fleet) connect() (conn net.Conn, err error) {
	for _, i := range rand.Perm(len(f.servers)) {
		if conn, err = net.Dial("tcp", f.servers[i].Addr); err == nil {
			break
		}
	}
	return conn, err
}

func TestFaultsInAClusterLoseNoMoveAndRepeatNone(t *testing.T) {
	f := startFleet(t)
	e := startEvening(t, f.servers[0].Site, f.connect)
	defer e.stop()
	random := rand.New(rand.NewPCG(*seed, 0))
	for round := range *faults {
		e.awaitPlay(random.IntN(200))
		victim := random.IntN(3)
		switch server, node := f.servers[victim], f.nodes[victim]; round % 4 {
		case 0:
			thaw := parlortest.Freeze(t, server.PID())
			// Its own clients wait for it, and it wakes with their moves in hand to rooms that have gone on.
			for _, table := range e.tables {
				parlortest.Eventually(t, "another server answers for a room", func() bool {
					return f.servers[(victim+1)%3].Request("GET /api/rooms/"+table.code, "").Status == http.StatusOK
				})
			}
			thaw()
		case 1:
			server.Kill()
			e.awaitPlay(0)
			server.Restart()
		case 2:
			thaw := parlortest.Freeze(t, node.PID())
			e.awaitPlay(0)
			thaw()
		case 3:
			node.Kill()
			e.awaitPlay(0)
			node.Restart()
		}
		f.awaitHealth(t)
	}
	e.audit(f.servers[0].Site, fmt.Sprint(*faults, " faults"))
}

// loseOwner ends a room's owner while a card is down, and returns how long it
// was until a move was taken again. Both players came through the owner.
func loseOwner(t testing.TB, f fleet, end func(*parlortest.Process)) time.Duration {
	ctx, cancel := context.WithTimeout(t.Context(), parlortest.Patience)
	defer cancel()
	owner := f.servers[0]
	code := owner.Create(untimedDilemma).Code
	preferOwner := parlortest.HTTPClient(func() (net.Conn, error) {
		if conn, err := owner.Connect(); err == nil {
			return conn, nil
		}
		return f.connect()
	})
	do := func(conn *client.Conn, command protocol.Payload) {
		_, err := conn.Do(ctx, command)
		parlortest.Check(t, err)
	}
	var sides [2]*client.Conn
	for i := range sides {
		conn, err := client.Join(ctx, owner.Link(code), client.Options{Name: "Bot", HTTPClient: preferOwner})
		parlortest.Check(t, err)
		defer conn.Close()
		do(conn, protocol.Sit{})
		sides[i] = conn
	}
	do(sides[0], protocol.DilemmaStart{Left: protocol.Human, Right: protocol.Human, Fast: true})
	do(sides[0], protocol.DilemmaPlay{Game: 1, Round: 1, Card: protocol.Defect})
	before := f.servers[1].Join(code, "Cy", "").Welcome.Game

	start := time.Now()
	end(owner)
	do(sides[1], protocol.Chat{Text: "Still there?"})
	outage := time.Since(start)

	watcher := f.servers[2].Join(code, "Cy", "")
	if !slices.Equal(watcher.Welcome.Game, before) {
		t.Errorf("the table was\n%s\nand is\n%s", before, watcher.Welcome.Game)
	}
	do(sides[1], protocol.DilemmaPlay{Game: 1, Round: 1, Card: protocol.Cooperate})
	if revealed := parlortest.Decode[protocol.DilemmaRevealed](t, watcher.Await("dilemma.revealed").Data); revealed.Cards.Left != protocol.Defect {
		t.Errorf("revealed %+v; want the left's defect", revealed)
	}
	owner.Restart()
	f.awaitHealth(t)
	return outage
}

var endings = map[string]func(*parlortest.Process){
	"kill": (*parlortest.Process).Kill,
	"stop": func(p *parlortest.Process) { p.Terminate() },
}

func TestACardStaysDownThroughTheLossOfItsServer(t *testing.T) {
	f := startFleet(t)
	for _, end := range endings {
		loseOwner(t, f, end)
	}
}

func BenchmarkFailover(b *testing.B) {
	for name, end := range endings {
		b.Run(name, func(b *testing.B) {
			f := startFleet(b)
			var outages []time.Duration
			for b.Loop() {
				outages = append(outages, loseOwner(b, f, end))
			}
			slices.Sort(outages)
			b.ReportMetric(outages[len(outages)/2].Seconds(), "median-s")
			b.ReportMetric(slices.Max(outages).Seconds(), "worst-s")
		})
	}
}

package hub_test

import (
	"context"
	"flag"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"parlor/client"
	"parlor/internal/parlortest"
	"parlor/protocol"
)

var soak = flag.Duration("soak", 2*time.Second, "how long the soak test's troublemakers keep coming")

const (
	honestPlayers = 4
	// movePause keeps an honest player inside the rate limit.
	movePause = 50 * time.Millisecond
	// heapSlack allows for maps and pools that have grown to fit the crowd.
	heapSlack = 1 << 20
	// longestStay is well past every timeout of the server's.
	longestStay = 5 * time.Minute
)

func TestTroublemakersStopNobodyAndLeaveNothingBehind(t *testing.T) {
	server := parlortest.Start(t)
	code := server.Create(craps).Code
	players := make([]*honestPlayer, honestPlayers)
	for i := range players {
		players[i] = seatHonestPlayer(t, server.Link(code))
	}
	calm := *soak / 20

	t.Log("before:", play(t, players, calm))
	before := measure()
	stop := makeTrouble(t, server.Site, code)
	t.Log("during:", play(t, players, *soak))
	t.Log("with troublemakers:", measure())
	stop()
	t.Log("after: ", play(t, players, calm))

	after := measure()
	for deadline := time.Now().Add(parlortest.Patience); after.exceeds(before); after = measure() {
		if time.Now().After(deadline) {
			t.Fatalf("leaked: from %v to %v", before, after)
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Logf("from %v to %v", before, after)
}

// footprint is that of the whole process, clients included.
type footprint struct {
	goroutines int
	heap       uint64
}

func measure() footprint {
	runtime.GC()
	runtime.GC() // a sync.Pool takes two to empty
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return footprint{runtime.NumGoroutine(), stats.HeapAlloc}
}

func (f footprint) exceeds(level footprint) bool {
	return f.goroutines > level.goroutines || f.heap > level.heap+heapSlack
}

func (f footprint) String() string {
	return fmt.Sprintf("%d goroutines and %d KiB of heap", f.goroutines, f.heap>>10)
}

// honestPlayer reads all that it is sent, and moves at a steady pace.
type honestPlayer struct {
	conn    *client.Conn
	working bool
}

func seatHonestPlayer(t *testing.T, link string) *honestPlayer {
	t.Helper()
	conn, err := client.Join(t.Context(), link, client.Options{Name: "Ada"})
	parlortest.Check(t, err)
	var listening sync.WaitGroup
	listening.Go(func() { expectEveryEvent(t, conn) })
	t.Cleanup(func() { conn.Close(); listening.Wait() })
	_, err = conn.Do(t.Context(), protocol.Sit{})
	parlortest.Check(t, err)
	return &honestPlayer{conn: conn}
}

func expectEveryEvent(t *testing.T, conn *client.Conn) {
	var last protocol.Seq
	for {
		message, err := conn.Next(t.Context())
		if err != nil {
			return
		}
		if welcome, ok := protocol.As[protocol.Welcome](message); ok {
			if last != 0 {
				t.Errorf("an honest player was dropped after event %d", last)
			}
			last = welcome.Seq
		} else if message.Seq != 0 {
			if message.Seq != last+1 {
				t.Errorf("event %d came after %d", message.Seq, last)
			}
			last = message.Seq
		}
	}
}

// move times a command that is always legal, stored and broadcast.
func (p *honestPlayer) move(ctx context.Context) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, parlortest.Patience)
	defer cancel()
	p.working = !p.working
	sent := time.Now()
	_, err := p.conn.Do(ctx, protocol.CrapsWorking{On: p.working})
	return time.Since(sent), err
}

// play has everyone move for a while, and sums up how long the acks took.
func play(t *testing.T, players []*honestPlayer, length time.Duration) string {
	end := time.Now().Add(length)
	waits := make([][]time.Duration, len(players))
	var playing sync.WaitGroup
	for i, p := range players {
		playing.Go(func() {
			for more := true; more; more = time.Now().Before(end) {
				wait, err := p.move(t.Context())
				if waits[i] = append(waits[i], wait); err != nil {
					t.Errorf("an honest move failed: %v", err)
					return
				}
				time.Sleep(movePause)
			}
		})
	}
	playing.Wait()
	all := slices.Sorted(slices.Values(slices.Concat(waits...)))
	percentile := func(p int) time.Duration { return all[(len(all)-1)*p/100].Round(10 * time.Microsecond) }
	return fmt.Sprintf("%d moves, median %v, p99 %v, slowest %v", len(all), percentile(50), percentile(99), percentile(100))
}

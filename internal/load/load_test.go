package load_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/load"
	"parlor/internal/parlortest"
	"parlor/protocol"
)

func TestMain(m *testing.M) { parlortest.Main(m) }

// stalling is a table whose first move takes a second, and the rest no time.
type stalling struct {
	load.Table
	stalled bool
}

func (s *stalling) Move(context.Context) error {
	if !s.stalled {
		s.stalled = true
		time.Sleep(time.Second)
	}
	return nil
}

func TestAStallCountsAgainstEveryMoveThatItDelays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		moves, err := load.Tables{&stalling{}}.Play(t.Context(), 4, 1500*time.Millisecond)
		parlortest.Check(t, err)
		const quarter = 250 * time.Millisecond
		if want := (load.Latencies{0, 0, quarter, 2 * quarter, 3 * quarter, 4 * quarter}); !slices.Equal(moves, want) {
			t.Errorf("latencies are %v; want %v", moves, want)
		}
		if p50, p99 := moves.Percentile(50), moves.Percentile(99); p50 != quarter || p99 != time.Second {
			t.Errorf("p50 is %v and p99 %v; want 250ms and 1s", p50, p99)
		}
	})
}

func TestEachMoveIsOneStoredBetOrRollAcrossARejoin(t *testing.T) {
	server := parlortest.StartProcess(t, "-no-limits", "-data", ":memory:")
	tables, err := load.Open(t.Context(), load.Parlor{server.URL}, 1, 4, 2)
	defer tables.Drop()
	parlortest.Check(t, err)
	for move := range 200 {
		if move == 100 {
			tables.Drop()
			_, err := tables.Rejoin(t.Context())
			parlortest.Check(t, err)
		}
		parlortest.Check(t, tables[0].Move(t.Context()))
	}
	history := server.History(load.CodeOf(tables[0]))
	const buyIns = 4
	if moves := parlortest.Count(history, protocol.CrapsRolled{}.Type()) + parlortest.Count(history, protocol.CrapsChipsMoved{}.Type()) - buyIns; moves != 200 {
		t.Errorf("%d moves are stored; want 200", moves)
	}
}

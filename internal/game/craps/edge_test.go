package craps

import (
	"math/big"
	"testing"

	"parlor/protocol"
)

func TestTheHouseEdgeIsExact(t *testing.T) {
	const stake = 60
	for _, c := range []struct {
		name string
		from layout
		spot string
		edge *big.Rat
	}{
		{"pass", layout{}, "pass", big.NewRat(7, 495)},
		{"pass, once the point is 4", layout{point: 4}, "pass", big.NewRat(1, 3)},
		{"pass, once the point is 9", layout{point: 9}, "pass", big.NewRat(1, 5)},
		{"pass, once the point is 6", layout{point: 6}, "pass", big.NewRat(1, 11)},
	} {
		t.Run(c.name, func(t *testing.T) {
			gain := expectedGain(houses["classic"], c.from, func(l layout) layout { return layout{point: l.point} }, protocol.CrapsPlayer{Bets: map[string]protocol.Chips{c.spot: stake}})
			if edge := gain.Quo(gain, big.NewRat(-stake, 1)); edge.Cmp(c.edge) != 0 {
				t.Errorf("the edge is %v, want %v", edge, c.edge)
			}
		})
	}
}

package craps

import (
	"slices"
	"strings"

	"parlor/protocol"
)

// house is the rules that differ from table to table.
type house struct {
	startingChips, firstBet protocol.Chips
	spots                   []*spot
	// betMeansReady suits a table with one bet, where there is nothing more to wait for.
	betMeansReady bool
}

var houses = map[string]*house{
	"classic": {startingChips: 100, firstBet: 10, spots: []*spot{passLine}, betMeansReady: true},
}

func (h *house) find(typed string) (*spot, error) {
	id := strings.ToLower(strings.TrimSpace(typed))
	if i := slices.IndexFunc(h.spots, func(s *spot) bool { return s.ID == id }); i >= 0 {
		return h.spots[i], nil
	}
	return nil, protocol.CodeUnknownSpot.Errorf("This table has no spot %.40q.", typed)
}

// takesBets reports whether any spot is in one of the open windows.
func (h *house) takesBets(open []string) bool {
	return slices.ContainsFunc(h.spots, func(s *spot) bool { return slices.Contains(open, s.Window) })
}

func details() protocol.CrapsDetails {
	tables := map[string]protocol.CrapsTable{}
	for name, h := range houses {
		table := protocol.CrapsTable{StartingChips: h.startingChips, FirstBet: h.firstBet}
		for _, s := range h.spots {
			table.Spots = append(table.Spots, s.CrapsSpot)
		}
		tables[name] = table
	}
	return protocol.CrapsDetails{Tables: tables}
}

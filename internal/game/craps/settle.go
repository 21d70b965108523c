package craps

import (
	"slices"

	"parlor/protocol"
)

// settleAll decides every bet on the table, those of players who left included.
func (g *craps) settleAll(r roll) ([]protocol.CrapsResult, players) {
	bettors := make([]protocol.PlayerID, 0, seats)
	for id, player := range g.Players {
		if len(player.Bets) > 0 {
			bettors = append(bettors, id)
		}
	}
	slices.Sort(bettors)

	results, changed := []protocol.CrapsResult{}, players{}
	for _, id := range bettors {
		if after, decided := g.house.settle(id, g.Players[id], g.layout(), r); len(decided) > 0 {
			results = append(results, decided...)
			changed[id] = after
		}
	}
	return results, changed
}

// settle decides one player's bets against the layout as it was before the roll.
func (h *house) settle(id protocol.PlayerID, player protocol.CrapsPlayer, before layout, r roll) (protocol.CrapsPlayer, []protocol.CrapsResult) {
	after := editable(player)
	var results []protocol.CrapsResult
	for _, s := range h.spots {
		stake := player.Bets[s.ID]
		if stake == 0 {
			continue
		}
		v := s.decide(before, r)
		if v.outcome == "" {
			continue
		}
		result := protocol.CrapsResult{Player: id, Spot: s.ID, Outcome: v.outcome, Stake: stake}
		delete(after.Bets, s.ID)
		if v.outcome == protocol.OutcomeWin {
			result.Won = stake * v.pays.win / v.pays.per
			after.Chips += stake + result.Won
		}
		results = append(results, result)
	}
	return after, results
}

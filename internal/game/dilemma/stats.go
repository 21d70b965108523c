package dilemma

import (
	"cmp"

	"parlor/internal/game/dilemma/duel"
	"parlor/protocol"
)

// statsAfter returns both sides' statistics with this game added.
func (s *session) statsAfter(ended protocol.DilemmaEnded, history []protocol.DuelRound) map[string]protocol.DilemmaStats {
	updated := map[string]protocol.DilemmaStats{}
	for _, side := range duel.Sides {
		key := cmp.Or(string(s.Duel.Sides.At(side).Player), *ended.Strategies.At(side))
		stats := cmp.Or(updated[key], s.Stats[key]) // a strategy may meet itself
		stats.Games++
		stats.Rounds += ended.Rounds
		stats.Points += *ended.Scores.At(side)
		if ended.Winner == side {
			stats.Wins++
		}
		for _, round := range history {
			if *round.Cards.At(side) == protocol.Cooperate {
				stats.Cooperations++
			}
		}
		updated[key] = stats
	}
	return updated
}

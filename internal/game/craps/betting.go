package craps

import (
	"maps"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"parlor/internal/game"
	"parlor/protocol"
)

func (g *craps) bet(id protocol.PlayerID, spotID string, amount protocol.Chips) ([]game.Event, error) {
	s, err := g.house.find(spotID)
	if err != nil {
		return nil, err
	}
	player := editable(g.Players[id])
	if err := g.checkBet(player, s, amount); err != nil {
		return nil, err
	}
	player.Chips -= amount
	player.Bets[s.ID] += amount
	events := game.Announce(chipsMoved(id, player, "bet", s.ID, amount))
	if g.house.betMeansReady && slices.Contains(g.Waiting, id) {
		events = append(events, game.Event{Public: g.ready(id)})
	}
	return events, nil
}

func (g *craps) checkBet(player protocol.CrapsPlayer, s *spot, amount protocol.Chips) error {
	switch {
	case amount < 1:
		return protocol.CodeBadAmount.Errorf("A bet is at least 1 chip.")
	case !slices.Contains(g.Open, s.Window):
		return protocol.CodeSpotClosed.Errorf("%s", s.Closed)
	case amount > player.Chips:
		return protocol.CodeNotEnoughChips.Errorf("You have %s.", inWords(player.Chips))
	case player.Bets[s.ID]+amount > protocol.CrapsMaxBet:
		return protocol.CodeBadAmount.Errorf("A spot holds at most %s.", inWords(protocol.CrapsMaxBet))
	}
	return nil
}

func (g *craps) remove(id protocol.PlayerID, spotID string) ([]game.Event, error) {
	s, err := g.house.find(spotID)
	if err != nil {
		return nil, err
	}
	player := editable(g.Players[id])
	switch {
	case player.Bets[s.ID] == 0:
		return nil, protocol.CodeNoBet.Errorf("You have no bet on %s.", s.Name)
	case g.locked(s):
		return nil, protocol.CodeBetLocked.Errorf("%s must stay up until it is decided.", s.Name)
	}
	returned := takeDown(&player, s)
	return game.Announce(chipsMoved(id, player, "remove", s.ID, returned)), nil
}

func (g *craps) locked(s *spot) bool { return s.Contract && !slices.Contains(g.Open, s.Window) }

// takeDown returns a bet to its player, and says how much came back.
func takeDown(player *protocol.CrapsPlayer, s *spot) protocol.Chips {
	stake := player.Bets[s.ID]
	player.Chips += stake
	delete(player.Bets, s.ID)
	return stake
}

func (g *craps) rebuy(id protocol.PlayerID) ([]game.Event, error) {
	if !broke(g.Players[id]) {
		return nil, protocol.CodeNotNow.Errorf("You can start again once you have no chips and no bets.")
	}
	return game.Announce(g.buyIn(id)), nil
}

func (g *craps) buyIn(id protocol.PlayerID) protocol.CrapsChipsMoved {
	player := editable(g.Players[id])
	player.Chips += g.house.startingChips
	player.BoughtIn += g.house.startingChips
	return chipsMoved(id, player, "buy_in", "", g.house.startingChips)
}

// arrivals gives chips to the seated players who have never had any.
func (g *craps) arrivals(table game.Table) []protocol.CrapsChipsMoved {
	var moves []protocol.CrapsChipsMoved
	for _, seat := range table.Seats {
		if _, known := g.Players[seat.Player]; seat.Player != "" && !known {
			moves = append(moves, g.buyIn(seat.Player))
		}
	}
	return moves
}

// departures gives those who have just left what can be taken down. The rest rides.
func (g *craps) departures(table game.Table) []protocol.CrapsChipsMoved {
	var moves []protocol.CrapsChipsMoved
	for _, seat := range table.Before {
		if seat.Player == "" || table.SeatOf(seat.Player) >= 0 {
			continue
		}
		player := editable(g.Players[seat.Player])
		var returned protocol.Chips
		for _, s := range g.house.spots {
			if !g.locked(s) {
				returned += takeDown(&player, s)
			}
		}
		if returned > 0 {
			moves = append(moves, chipsMoved(seat.Player, player, "leave", "", returned))
		}
	}
	return moves
}

func chipsMoved(id protocol.PlayerID, player protocol.CrapsPlayer, action, spotID string, amount protocol.Chips) protocol.CrapsChipsMoved {
	return protocol.CrapsChipsMoved{Player: id, Action: action, Spot: spotID, Amount: amount, Players: players{id: player}}
}

// editable returns a copy that shares nothing with the game's state.
func editable(player protocol.CrapsPlayer) protocol.CrapsPlayer {
	bets := make(map[string]protocol.Chips, len(player.Bets))
	maps.Copy(bets, player.Bets)
	player.Bets = bets
	return player
}

func broke(player protocol.CrapsPlayer) bool { return player.Chips == 0 && len(player.Bets) == 0 }

func inWords(chips protocol.Chips) string {
	if chips == 1 {
		return "1 chip"
	}
	return message.NewPrinter(language.English).Sprintf("%d chips", chips)
}

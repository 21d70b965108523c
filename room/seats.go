package room

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/protocol"
)

const (
	awayAfter = 30 * time.Second
	// seatKept is how long an away player's seat stays theirs when nobody needs it.
	seatKept = 30 * time.Minute
)

func (r *Room) sit(v *viewer, wanted *int) ([]game.Event, error) {
	if wanted != nil && (*wanted < 0 || *wanted >= len(r.Seats)) {
		return nil, protocol.CodeBadSeat.Errorf("Seats are numbered 0 to %d.", len(r.Seats)-1)
	}
	if own := r.table().SeatOf(v.player); own >= 0 {
		if r.Seats[own].Status == protocol.StatusPresent {
			return nil, protocol.CodeAlreadySeated.Errorf("You already have a seat.")
		}
		return backInPlay(v.player), nil
	}
	seat := r.findSeat()
	switch {
	case wanted != nil && !r.available(r.Seats[*wanted]):
		return nil, protocol.CodeSeatTaken.Errorf("That seat is taken.")
	case wanted != nil:
		seat = *wanted
	case seat < 0:
		return nil, protocol.CodeTableFull.Errorf("Every seat is taken. You can still watch.")
	}
	taken := protocol.SeatTaken{Seat: seat, Player: v.player, Name: r.nameOf(v)}
	if absent := r.Seats[seat].Player; absent != "" {
		return game.Announce(protocol.SeatFreed{Seat: seat, Player: absent, Reason: "away"}, taken), nil
	}
	return game.Announce(taken), nil
}

// findSeat prefers a free seat to that of someone who is gone, and returns -1 if there is neither.
func (r *Room) findSeat() int {
	if free := slices.Index(r.Seats, protocol.Seat{}); free >= 0 {
		return free
	}
	return slices.IndexFunc(r.Seats, r.available)
}

func (r *Room) available(seat protocol.Seat) bool {
	if seat.Player == "" {
		return true
	}
	since, seen := r.lastSeen[seat.Player]
	if !seen {
		since = r.loaded
	}
	return !r.online(seat.Player) && time.Since(since) >= awayAfter+r.game.Grace(seat.Player)
}

func (r *Room) stand(player protocol.PlayerID) ([]game.Event, error) {
	seat := r.table().SeatOf(player)
	if seat < 0 {
		return nil, protocol.CodeNotSeated.Errorf("You have no seat to leave.")
	}
	return game.Announce(protocol.SeatFreed{Seat: seat, Player: player, Reason: "stood"}), nil
}

func backInPlay(player protocol.PlayerID) []game.Event {
	return game.Announce(protocol.StatusChanged{Player: player, Status: protocol.StatusPresent})
}

func (r *Room) markBack(player protocol.PlayerID) {
	if r.table().Status(player) == protocol.StatusAway {
		r.commitOwn(r.withConsequences(backInPlay(player)))
	}
}

// The room's own steps.
const (
	stepAway     = "room.away"
	stepBack     = "room.back"
	stepFreeSeat = "room.free_seat"
	stepPresence = "room.presence"
)

// attended reports whether a seated player is connected and awake.
func (r *Room) attended() bool {
	return slices.ContainsFunc(r.Seats, func(seat protocol.Seat) bool {
		return seat.Status == protocol.StatusPresent && r.online(seat.Player)
	})
}

// seatSteps lists what will happen to seats whose status and connection disagree.
func (r *Room) seatSteps(steps []game.Step, attended bool) []game.Step {
	for _, seat := range r.Seats {
		switch online, away := r.online(seat.Player), seat.Status == protocol.StatusAway; {
		case seat.Player == "":
		case online && away: // the journal failed when they came back
			steps = append(steps, game.Step{Name: stepBack, Player: seat.Player})
		case !online && !away:
			steps = append(steps, game.Step{Name: stepAway, Player: seat.Player, After: awayAfter})
		case away && attended:
			steps = append(steps, game.Step{Name: stepFreeSeat, Player: seat.Player, After: seatKept})
		}
	}
	return steps
}

package room

import (
	"golang.org/x/time/rate"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/protocol"
)

// nameOf returns the label that the room has for a viewer, or will give them.
func (r *Room) nameOf(v *viewer) string {
	if person, known := r.People[v.player]; known {
		return person.Name
	}
	return r.distinct(v.player, v.name)
}

func (r *Room) distinct(player protocol.PlayerID, name string) string {
	taken := make(map[string]bool, len(r.People))
	for other, person := range r.People {
		if other != player {
			taken[text.Fold(person.Name)] = true
		}
	}
	return text.Distinct(name, taken)
}

func (r *Room) rename(player protocol.PlayerID, typed string) ([]game.Event, error) {
	name, err := text.Name(typed)
	if err != nil {
		return nil, err
	}
	return game.Announce(protocol.Renamed{Player: player, Name: r.distinct(player, name)}), nil
}

func (r *Room) chat(v *viewer, typed string) ([]game.Event, error) {
	said, err := text.Chat(typed)
	if err != nil {
		return nil, err
	}
	if !r.config.NoLimits && !r.chatBudget(v.player).Allow() {
		return nil, protocol.CodeRateLimited.Errorf("You are chatting too fast. Wait a second, then send it again.")
	}
	return game.Announce(protocol.ChatPosted{Player: v.player, Name: r.nameOf(v), Text: said}), nil
}

func (r *Room) chatBudget(player protocol.PlayerID) *rate.Limiter {
	if r.chatBudgets[player] == nil {
		r.chatBudgets[player] = rate.NewLimiter(protocol.ChatsPerSecond, protocol.ChatBurst)
	}
	return r.chatBudgets[player]
}

// makeRoomFor forgets the least recent member if a newcomer would be one too many.
func (r *Room) makeRoomFor(newcomer protocol.PlayerID) []game.Event {
	if len(r.Members) < protocol.RememberedPlayers || r.Members[newcomer] != nil {
		return nil
	}
	var oldest protocol.PlayerID
	for player, m := range r.Members {
		if player != r.Host && r.table().SeatOf(player) < 0 && (oldest == "" || m.Active < r.Members[oldest].Active) {
			oldest = player
		}
	}
	delete(r.chatBudgets, oldest)
	delete(r.lastSeen, oldest)
	return game.Announce(protocol.PlayerForgotten{Player: oldest})
}

package room

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/wire"
	"parlor/protocol"
)

var roomEvents = wire.NewTypes(protocol.RoomCreated{}, protocol.SeatTaken{}, protocol.SeatFreed{},
	protocol.StatusChanged{}, protocol.ChatPosted{}, protocol.Renamed{}, protocol.PlayerForgotten{})

// state is all that follows from a room's records. Only apply changes it.
type state struct {
	// Room has no codes, because no event holds them.
	protocol.Room
	Seq protocol.Seq `json:"seq"`
	// At is the time of the last record, in Unix milliseconds.
	At      int64                         `json:"at"`
	Members map[protocol.PlayerID]*member `json:"members"`

	kinds game.Kinds
	kind  *game.Kind
	game  game.Game
	// snapshotSeq is the last event that a snapshot was taken at.
	snapshotSeq protocol.Seq
}

// member is what the room remembers, in private, of someone who has acted in it.
type member struct {
	// Active is the last event that they caused.
	Active   protocol.Seq `json:"active"`
	Receipts []receipt    `json:"receipts"`
}

// receipt is the ack that an accepted command got.
type receipt struct {
	ID  string       `json:"id"`
	Seq protocol.Seq `json:"seq"`
}

func newState(kinds game.Kinds) *state {
	return &state{
		Room:    protocol.Room{People: map[protocol.PlayerID]protocol.Person{}, Chat: []protocol.ChatPosted{}},
		Members: map[protocol.PlayerID]*member{},
		kinds:   kinds,
	}
}

func (s *state) apply(rec record) error {
	for _, event := range rec.events {
		event.By = rec.Player
		if err := s.applyEvent(event); err != nil {
			return fmt.Errorf("event %d: %w", s.Seq+1, err)
		}
	}
	s.finishRecord(rec.header)
	return nil
}

func (s *state) finishRecord(h header) {
	s.At = h.At
	if h.Player == "" {
		return
	}
	m := s.Members[h.Player]
	if m == nil {
		m = &member{}
		s.Members[h.Player] = m
	}
	m.Active = s.Seq
	if h.ID != "" {
		m.Receipts = game.Recent(m.Receipts, protocol.RememberedIDs, receipt{h.ID, s.Seq})
	}
}

func (s *state) applyEvent(event game.Event) error {
	applyToSeats(s.Seats, event.Public)
	switch e := event.Public.(type) {
	case protocol.RoomCreated:
		s.Title, s.Public, s.Host = e.Title, e.Public, e.Host
		if err := s.setGame(e.Game, e.Options); err != nil {
			return err
		}
		s.Seats = make([]protocol.Seat, s.kind.Info.Seats)
	case protocol.SeatTaken:
		s.setName(e.Player, e.Name)
	case protocol.ChatPosted:
		s.setName(e.Player, e.Name)
		s.Chat = game.Recent(s.Chat, protocol.RememberedChats, e)
	case protocol.Renamed:
		s.setName(e.Player, e.Name)
	case protocol.PlayerForgotten:
		delete(s.People, e.Player)
		delete(s.Members, e.Player)
	}
	if err := s.game.Apply(event); err != nil {
		return err
	}
	s.Seq++
	return nil
}

func applyToSeats(seats []protocol.Seat, event protocol.Payload) {
	switch e := event.(type) {
	case protocol.SeatTaken:
		seats[e.Seat] = protocol.Seat{Player: e.Player, Status: protocol.StatusPresent}
	case protocol.SeatFreed:
		seats[e.Seat] = protocol.Seat{}
	case protocol.StatusChanged:
		seats[game.Table{Seats: seats}.SeatOf(e.Player)].Status = e.Status
	}
}

func (s *state) setGame(id string, options json.RawMessage) (err error) {
	if s.kind, err = s.kinds.Find(id); err != nil {
		return err
	}
	s.Game, s.Options = id, options
	s.game, err = s.kind.New(options, 0)
	return err
}

func (s *state) setName(player protocol.PlayerID, name string) {
	person := s.People[player]
	person.Name = name
	s.People[player] = person
}

// acknowledged returns the ack that a command has already been given.
func (s *state) acknowledged(from origin) (protocol.Ack, bool) {
	if m := s.Members[from.Player]; m != nil && from.ID != "" {
		if i := slices.IndexFunc(m.Receipts, func(r receipt) bool { return r.ID == from.ID }); i >= 0 {
			return protocol.Ack{Seq: m.Receipts[i].Seq}, true
		}
	}
	return protocol.Ack{}, false
}

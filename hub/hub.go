// Package hub finds, loads and unloads rooms, and connects websockets to them.
package hub

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"parlor/internal/journal"
	"parlor/internal/roomcode"
	"parlor/protocol"
	"parlor/room"
)

const maxListed = 100

var errNoRoom = protocol.CodeNotFound.Errorf("No room has that code. It may be mistyped, or the room may have expired.")

// Hub serves the rooms of one journal. Its methods are safe for concurrent
// use, take codes as people type them, and refuse with a [*protocol.Error].
type Hub struct {
	config  *room.Config
	store   journal.Store
	sockets *roster

	mu       sync.Mutex
	rooms    map[string]*residence // by code and by watch code
	deleting map[string]int        // by code
	stopping bool
}

// New returns a running hub. The caller must call [Hub.Shutdown], and only
// then close the store.
func New(config *room.Config, store journal.Store) *Hub {
	return &Hub{config: config, store: store, sockets: newRoster(), rooms: map[string]*residence{}, deleting: map[string]int{}}
}

// Shutdown lets the moves under way finish, tells every client to come back
// later, and waits a bounded time for the sockets to close.
func (h *Hub) Shutdown() {
	h.mu.Lock()
	h.stopping = true
	h.mu.Unlock()
	var stops sync.WaitGroup
	for _, res := range h.residences() {
		stops.Go(func() { h.evict(res, protocol.CloseRestarting, restarting) })
	}
	stops.Wait()
	h.sockets.closeAll()
}

// Create makes a room with the given player as its host.
func (h *Hub) Create(ctx context.Context, host protocol.PlayerID, request protocol.CreateRoom) (journal.Codes, error) {
	return room.Create(ctx, h.config, h.store, host, request)
}

// Find returns nil if a room has the code, and does not load it.
func (h *Hub) Find(ctx context.Context, typed string) error {
	_, err := h.open(ctx, typed)
	return err
}

// Summary describes a room, without its code if it was named by its watch code.
func (h *Hub) Summary(ctx context.Context, typed string) (protocol.RoomSummary, error) {
	code, err := roomcode.Parse(typed)
	if err != nil {
		return protocol.RoomSummary{}, err
	}
	res, err := h.acquire(ctx, code)
	if err != nil {
		return protocol.RoomSummary{}, err
	}
	defer h.release(res)
	summary := res.room.Summary()
	if roomcode.IsWatch(code) {
		summary.Code = ""
	}
	return summary, nil
}

// Public lists the public rooms, the busiest first and then the newest.
func (h *Hub) Public(ctx context.Context) ([]protocol.RoomSummary, error) {
	entries, err := h.store.Public(ctx, maxListed)
	if err != nil {
		return nil, err
	}
	rooms, busy := []protocol.RoomSummary{}, map[string]bool{}
	for _, res := range h.residences() {
		if summary, ok := res.summary(); ok && summary.Public && summary.Players+summary.Spectators > 0 {
			rooms, busy[summary.Code] = append(rooms, summary), true
		}
	}
	slices.SortFunc(rooms, func(a, b protocol.RoomSummary) int {
		return cmp.Or(b.Players-a.Players, b.Spectators-a.Spectators, cmp.Compare(a.Code, b.Code))
	})
	for _, e := range entries {
		if kind, err := h.config.Kinds.Find(e.Game); err == nil && !busy[e.Code] {
			rooms = append(rooms, protocol.RoomSummary{
				Code: e.Code, Watch: e.Watch, Title: e.Title, Game: e.Game, Public: true, Seats: kind.Info.Seats,
			})
		}
	}
	return rooms[:min(len(rooms), maxListed)], nil
}

// Events returns a page of a room's events.
func (h *Hub) Events(ctx context.Context, typed string, after protocol.Seq) (protocol.EventPage, error) {
	log, err := h.open(ctx, typed)
	if err != nil {
		return protocol.EventPage{}, err
	}
	return room.Events(ctx, log, min(after, log.Head()))
}

// Moment returns a room as the public saw it just after an event, without loading it.
func (h *Hub) Moment(ctx context.Context, typed string, at protocol.Seq) (protocol.Moment, error) {
	log, err := h.open(ctx, typed)
	if err != nil {
		return protocol.Moment{}, err
	}
	return room.Moment(ctx, h.config.Kinds, log, at)
}

// Check returns an error if a move could not be stored now.
func (h *Hub) Check(ctx context.Context) error { return h.store.Check(ctx) }

func (h *Hub) open(ctx context.Context, typed string) (journal.Log, error) {
	code, err := roomcode.Parse(typed)
	if err != nil {
		return nil, err
	}
	log, err := h.store.Open(ctx, code)
	if errors.Is(err, journal.ErrNotFound) {
		return nil, errNoRoom
	}
	return log, err
}

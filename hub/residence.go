package hub

import (
	"context"
	"fmt"
	"time"

	"go.uber.org/zap"

	"parlor/internal/journal"
	"parlor/internal/placement"
	"parlor/internal/roomcode"
	"parlor/protocol"
	"parlor/room"
)

const (
	unloadAfter = time.Minute
	restarting  = "The server is restarting."
)

// errStopping tells a client to come back, and another server to look elsewhere.
var errStopping = fmt.Errorf("%w: %w", placement.ErrMoved, protocol.CodeUnavailable.Errorf(restarting))

// residence is a room's stay in memory.
type residence struct {
	codes journal.Codes

	ready chan struct{} // closed once room or err is set
	room  *room.Room
	err   error

	// Guarded by the hub's mutex.
	users  int
	unload *time.Timer
}

func (res *residence) summary() (protocol.RoomSummary, bool) {
	select {
	case <-res.ready:
		if res.err == nil {
			return res.room.Summary(), true
		}
	default:
	}
	return protocol.RoomSummary{}, false
}

// acquire returns a running room, which stays loaded until it is released.
func (h *Hub) acquire(ctx context.Context, code string) (*residence, error) {
	for {
		res, err := h.enter(ctx, code)
		if err != nil {
			return nil, err
		}
		<-res.ready
		if res.err == nil && !res.room.Stopped() {
			return res, nil
		}
		h.evict(res, protocol.CloseUnavailable, "")
		if res.err != nil {
			return nil, fmt.Errorf("loading room %s: %w", res.codes.Watch, res.err)
		}
	}
}

// enter counts the caller as a user of the room, and loads it if they are the first.
func (h *Hub) enter(ctx context.Context, code string) (*residence, error) {
	h.mu.Lock()
	res := h.use(code)
	h.mu.Unlock()
	if res != nil {
		return res, nil
	}
	log, err := h.open(ctx, code)
	if err != nil {
		return nil, err
	}

	h.mu.Lock()
	if h.stopping {
		h.mu.Unlock()
		return nil, errStopping
	}
	if res := h.use(code); res != nil {
		h.mu.Unlock()
		return res, nil
	}
	if h.deleting[log.Codes().Code] > 0 {
		h.mu.Unlock()
		return nil, roomcode.ErrUnknown
	}
	res = &residence{codes: log.Codes(), ready: make(chan struct{}), users: 1}
	h.rooms[res.codes.Code], h.rooms[res.codes.Watch] = res, res
	h.mu.Unlock()

	// Others wait on this load, so the first caller leaving must not cancel it.
	res.room, res.err = h.load(context.WithoutCancel(ctx), res.codes.Code)
	close(res.ready)
	return res, nil
}

// load opens the log afresh, because an earlier residence may have written to it since the lookup.
func (h *Hub) load(ctx context.Context, code string) (*room.Room, error) {
	if err := h.cluster.Claim(ctx, code); err != nil {
		return nil, err
	}
	log, err := h.open(ctx, code)
	if err != nil {
		return nil, err
	}
	// A room can still be watched with the disk full.
	if err := h.store.Touch(ctx, time.Now(), log.Codes().Code); err != nil {
		h.config.Logger.Warn("visit not noted", zap.Error(err))
	}
	return room.Load(ctx, h.config, log)
}

// use must be called with the mutex held.
func (h *Hub) use(code string) *residence {
	res := h.rooms[code]
	if res != nil {
		res.users++
		res.cancelUnload()
	}
	return res
}

func (res *residence) cancelUnload() {
	if res.unload != nil {
		res.unload.Stop()
		res.unload = nil
	}
}

func (h *Hub) release(res *residence) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if res.users--; res.users == 0 && h.rooms[res.codes.Code] == res {
		res.unload = time.AfterFunc(unloadAfter, func() { h.unloadIfIdle(res) })
	}
}

func (h *Hub) unloadIfIdle(res *residence) {
	h.mu.Lock()
	idle := res.users == 0
	if idle {
		h.forget(res)
	}
	h.mu.Unlock()
	if idle {
		res.room.Stop(protocol.CloseUnavailable, "")
	}
}

// evict stops a room, and only then lets it be loaded again.
func (h *Hub) evict(res *residence, code protocol.CloseCode, reason string) {
	if <-res.ready; res.err == nil {
		res.room.Stop(code, reason)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.forget(res)
}

// forget must be called with the mutex held.
func (h *Hub) forget(res *residence) {
	res.cancelUnload()
	if h.rooms[res.codes.Code] == res {
		delete(h.rooms, res.codes.Code)
		delete(h.rooms, res.codes.Watch)
	}
}

func (h *Hub) residences() []*residence {
	h.mu.Lock()
	defer h.mu.Unlock()
	all := make([]*residence, 0, len(h.rooms)/2)
	for code, res := range h.rooms {
		if code == res.codes.Code {
			all = append(all, res)
		}
	}
	return all
}

package hub

import (
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"parlor/internal/journal"
	"parlor/protocol"
)

// Delete closes a room's connections for good, and removes it from the journal.
func (h *Hub) Delete(ctx context.Context, typed string) error {
	log, err := h.open(ctx, typed)
	if err != nil {
		return err
	}
	return h.cluster.Delete(ctx, log.Codes().Code)
}

func (l local) Delete(ctx context.Context, code string) error {
	res, admit := l.bar(code)
	defer admit()
	if res != nil {
		l.evict(res, protocol.CloseNotFound, "The operator has closed this room.")
	}
	return l.store.Delete(ctx, code)
}

// bar keeps a room from being loaded until admit is called. It returns the
// room's residence if it is loaded already.
func (h *Hub) bar(code string) (res *residence, admit func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.deleting[code]++
	return h.rooms[code], func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.deleting[code]--; h.deleting[code] == 0 {
			delete(h.deleting, code)
		}
	}
}

// Expire deletes each room that has not been loaded for the given time, until
// ctx ends. Given zero it deletes none, but still notes which are in use.
func (h *Hub) Expire(ctx context.Context, after time.Duration) {
	every := time.Hour
	if after > 0 {
		every = min(max(after/10, time.Second), every)
	}
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for {
		now := time.Now()
		err := h.store.Touch(ctx, now, h.loadedCodes()...)
		if err == nil && after > 0 {
			// A room may have been in use for up to one sweep after its last touch.
			err = h.deleteUnused(ctx, now.Add(-after).Add(-every))
		}
		if err != nil && ctx.Err() == nil {
			h.config.Logger.Error("unused rooms not deleted", zap.Error(err))
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (h *Hub) loadedCodes() (codes []string) {
	for _, res := range h.residences() {
		codes = append(codes, res.codes.Code)
	}
	return codes
}

func (h *Hub) deleteUnused(ctx context.Context, before time.Time) error {
	for ctx.Err() == nil {
		code, err := h.store.Unused(ctx, before)
		if errors.Is(err, journal.ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		if err := h.cluster.Expire(ctx, code); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (l local) Expire(ctx context.Context, code string) error {
	res, admit := l.bar(code)
	if res != nil { // someone came just in time
		admit()
		return l.store.Touch(ctx, time.Now(), code)
	}
	defer admit()
	// After a pause, this server may no longer be the one that would know of visitors.
	if err := l.cluster.Claim(ctx, code); err != nil && !errors.Is(err, journal.ErrNotFound) {
		return err
	}
	if err := l.store.Delete(ctx, code); err != nil {
		return err
	}
	l.config.Logger.Info("unused room deleted", zap.String("code", code))
	return nil
}

package hub

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"parlor/internal/placement"
	"parlor/protocol"
	"parlor/room"
)

// local is a hub as the holder of the rooms in its memory. It implements [placement.Local].
type local struct{ *Hub }

// stay keeps a room loaded for one connection.
type stay struct {
	hub  *Hub
	res  *residence
	conn room.Conn
}

func (s *stay) Handle(message protocol.Message) { s.res.room.Handle(s.conn, message) }

func (s *stay) Leave() {
	s.res.room.Leave(s.conn)
	s.hub.release(s.res)
}

func (l local) Join(ctx context.Context, code string, conn room.Conn, visitor room.Visitor) (placement.Stay, error) {
	res, err := l.acquire(ctx, code)
	if err != nil {
		return nil, err
	}
	if err := res.room.Join(conn, visitor); err != nil {
		l.release(res)
		return nil, err
	}
	return &stay{l.Hub, res, conn}, nil
}

func (l local) Summary(ctx context.Context, code string) (protocol.RoomSummary, error) {
	res, err := l.acquire(ctx, code)
	if err != nil {
		return protocol.RoomSummary{}, err
	}
	defer l.release(res)
	return res.room.Summary(), nil
}

func (l local) Busy() (rooms []protocol.RoomSummary) {
	for _, res := range l.residences() {
		if summary, ok := res.summary(); ok && summary.Public && summary.Players+summary.Spectators > 0 {
			rooms = append(rooms, summary)
		}
	}
	slices.SortFunc(rooms, busiestFirst)
	return rooms[:min(len(rooms), maxListed)]
}

func busiestFirst(a, b protocol.RoomSummary) int {
	return cmp.Or(b.Players-a.Players, b.Spectators-a.Spectators, cmp.Compare(a.Code, b.Code))
}

func (l local) Abandon() { l.evictAll(protocol.CloseUnavailable, "The room is moving.") }

func (h *Hub) evictAll(code protocol.CloseCode, reason string) {
	var stops sync.WaitGroup
	for _, res := range h.residences() {
		stops.Go(func() { h.evict(res, code, reason) })
	}
	stops.Wait()
}

// alone is the cluster of a server that has no other.
type alone struct{ placement.Owner }

func (a *alone) Start(l placement.Local) { a.Owner = l }

func (*alone) Claim(context.Context, string) error { return nil }

func (*alone) Busy() []protocol.RoomSummary { return nil }

func (*alone) Check() error { return nil }

func (*alone) Resign() {}

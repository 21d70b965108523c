package hub

import (
	"maps"

	"parlor/protocol"
)

// Status is what a hub is doing now.
type Status struct {
	// Rooms are those in memory, in no order.
	Rooms       []protocol.RoomSummary
	Connections int
	// Drops counts, by reason, the connections that the hub has given up on.
	Drops map[string]int
}

// Status waits for no room.
func (h *Hub) Status() Status {
	var status Status
	for _, res := range h.residences() {
		if summary, ok := res.summary(); ok {
			status.Rooms = append(status.Rooms, summary)
		}
	}
	status.Connections, status.Drops = h.sockets.census()
	return status
}

// The close reasons that tell apart the ways of being too slow.
const (
	tooFarBehind = "Too far behind."
	noPong       = "No answer to a ping."
)

// drops names the closings that are counted. An empty reason stands for any, so order matters.
var drops = []struct {
	name   string
	code   protocol.CloseCode
	reason string
}{
	{"too_far_behind", protocol.CloseTooSlow, tooFarBehind},
	{"no_pong", protocol.CloseTooSlow, noPong},
	{"write_failed", protocol.CloseTooSlow, ""},
	{"rate_limited", protocol.CloseFlood, ""},
	{"no_join", protocol.CloseNoJoin, ""},
	{"too_large", protocol.CloseTooLarge, ""},
}

// noDrops names every reason, so that a graph of one starts from zero.
func noDrops() map[string]int {
	counts := map[string]int{}
	for _, drop := range drops {
		counts[drop.name] = 0
	}
	return counts
}

// countDrop must be called with the mutex held, once the socket has closed.
func (r *roster) countDrop(s *socket) {
	for _, drop := range drops {
		if drop.code == s.closeCode && (drop.reason == "" || drop.reason == s.closeReason) {
			r.drops[drop.name]++
			return
		}
	}
}

func (r *roster) census() (open int, dropped map[string]int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, group := range r.groups {
		open += len(group)
	}
	return open, maps.Clone(r.drops)
}

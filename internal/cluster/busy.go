package cluster

import (
	"encoding/json"
	"maps"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"parlor/internal/wire"
	"parlor/protocol"
)

const busySubject = "parlor.busy"

// report is a server's busiest public rooms. Who is in a room is never stored,
// so each server tells the others whenever it renews its lease.
type report struct {
	Server string                 `json:"server"`
	Rooms  []protocol.RoomSummary `json:"rooms"`
	heard  time.Time
}

// gossip is the latest report of each server.
type gossip struct {
	mu      sync.Mutex
	reports map[string]report
}

func (t *term) tellBusy() {
	_ = t.node.conn.Publish(busySubject, wire.Marshal(report{Server: t.id, Rooms: t.node.local.Busy()})) // another follows soon
}

func (g *gossip) hear(message *nats.Msg) {
	latest := report{heard: time.Now()}
	if json.Unmarshal(message.Data, &latest) != nil {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.reports == nil {
		g.reports = map[string]report{}
	}
	g.reports[latest.Server] = latest
	maps.DeleteFunc(g.reports, func(_ string, r report) bool { return time.Since(r.heard) > leaseTime })
}

func (n *Node) Busy() (rooms []protocol.RoomSummary) {
	t, err := n.current()
	if err != nil {
		return nil
	}
	n.busy.mu.Lock()
	defer n.busy.mu.Unlock()
	for server, r := range n.busy.reports {
		if server != t.id {
			rooms = append(rooms, r.Rooms...)
		}
	}
	return rooms
}

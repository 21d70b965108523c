package cluster

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/nats-io/nats.go"

	"parlor/internal/placement"
	"parlor/protocol"
)

// host serves this server's rooms to the sockets of another.
type host struct {
	node *Node
	link *link
	// work is the goroutines that notes have started.
	work sync.WaitGroup

	mu     sync.Mutex
	guests map[uint64]*guest // nil once the link has ended
	crowds crowds
}

// guest is another server's socket, and a [room.Conn].
type guest struct {
	host   *host
	number uint64
	code   string
	// crowd's last frames are guarded by the host's mutex.
	crowd *crowd

	admitted chan struct{} // closed once the join has been answered
	stay     placement.Stay
}

// accept takes every packet that is sent to this server, and opens a link for a first one.
func (t *term) accept(packet *nats.Msg) {
	t.mu.Lock()
	h := t.hosts[packet.Reply]
	if h == nil && !t.ended && isFirst(packet.Data) {
		h = &host{node: t.node, link: newLink(t.node.conn.Conn, packet.Reply, ""), guests: map[uint64]*guest{}, crowds: crowds{}}
		t.hosts[packet.Reply] = h
		t.links.Go(func() {
			h.link.run()
			h.dropGuests()
			t.mu.Lock()
			defer t.mu.Unlock()
			delete(t.hosts, packet.Reply)
		})
	}
	t.mu.Unlock()
	if h != nil {
		h.link.receive(packet.Data, h.handle)
	} else if len(packet.Data) > 0 {
		_ = packet.Respond(nil) // silence ends the link too
	}
}

func (h *host) handle(n *note) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.guests == nil {
		return
	}
	g := h.guests[n.Caller]
	switch n.Kind {
	case kindJoin:
		g = &guest{host: h, number: n.Caller, code: n.Code, crowd: h.crowds.enter(n.Code), admitted: make(chan struct{})}
		h.guests[n.Caller] = g
	case kindLeave:
		h.dismiss(g)
		return
	}
	h.work.Go(func() { h.link.send(h.answer(n, g)) })
}

func (h *host) answer(n *note, g *guest) *note {
	ctx, local := context.Background(), h.node.local
	switch n.Kind {
	case kindJoin:
		defer close(g.admitted)
		err := placement.ErrMoved
		if h.node.Check() == nil {
			g.stay, err = local.Join(ctx, n.Code, g, *n.Visitor)
		}
		return replyTo(n.Caller, err)
	case kindCommand:
		g.stay.Handle(*n.Command)
		return replyTo(n.Caller, nil)
	case kindSummary:
		summary, err := local.Summary(ctx, n.Code)
		reply := replyTo(n.Caller, err)
		reply.Summary = &summary
		return reply
	case kindDelete:
		return replyTo(n.Caller, local.Delete(ctx, n.Code))
	case kindExpire:
		return replyTo(n.Caller, local.Expire(ctx, n.Code))
	}
	return replyTo(n.Caller, errors.New("its release is too old for this request"))
}

// dismiss must be called with the mutex held.
func (h *host) dismiss(g *guest) {
	delete(h.guests, g.number)
	h.work.Go(func() {
		if <-g.admitted; g.stay != nil {
			g.stay.Leave()
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		h.crowds.leave(g.code)
	})
}

func (h *host) dropGuests() {
	h.mu.Lock()
	for _, g := range h.guests {
		h.dismiss(g)
	}
	h.guests = nil
	h.mu.Unlock()
	h.work.Wait()
}

// Send knows a broadcast by its frames, which a room shares among all its viewers.
func (g *guest) Send(frames ...[]byte) {
	g.host.mu.Lock()
	defer g.host.mu.Unlock()
	if slices.EqualFunc(frames, g.crowd.last, func(a, b []byte) bool { return &a[0] == &b[0] }) {
		g.host.link.send(&note{Kind: kindSameFrames, Caller: g.number})
		return
	}
	g.crowd.last = frames
	g.host.link.send(&note{Kind: kindFrames, Caller: g.number, Code: g.code, Frames: frames})
}

func (g *guest) Close(code protocol.CloseCode, reason string) {
	g.host.link.send(&note{Kind: kindClose, Caller: g.number, CloseCode: code, CloseReason: reason})
}

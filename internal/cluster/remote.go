package cluster

import (
	"context"
	"sync"

	"github.com/nats-io/nats.go"

	"parlor/internal/placement"
	"parlor/protocol"
	"parlor/room"
)

// remote is another server, as the owner of rooms that this one's sockets are in.
type remote struct {
	link *link

	mu      sync.Mutex
	called  uint64
	callers map[uint64]*caller
	crowds  crowds
}

// caller is a connection's [placement.Stay] in a remote room, or a single request about one.
type caller struct {
	remote  *remote
	number  uint64
	code    string
	crowd   *crowd
	conn    room.Conn // nil for a single request
	replies chan *note
	// joined is guarded by the remote's mutex.
	joined bool
}

// reach returns the server with an id. If it is out of reach, its methods say that rooms have moved.
func (t *term) reach(id string) placement.Owner {
	if id == t.id {
		return t.node.local
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if r := t.remotes[id]; r != nil {
		return r
	}
	conn := t.node.conn.Conn
	r := &remote{link: newLink(conn, linksOf+id, conn.NewInbox()), callers: map[uint64]*caller{}, crowds: crowds{}}
	if t.ended {
		r.link.close()
		return r
	}
	inbox, err := conn.Subscribe(r.link.inbox, func(packet *nats.Msg) { r.link.receive(packet.Data, r.handle) })
	if err != nil {
		r.link.close()
		return r
	}
	t.remotes[id] = r
	t.links.Go(func() {
		r.link.run()
		_ = inbox.Unsubscribe() // a lost connection has no subscriptions
		r.dropViewers()
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.remotes, id)
	})
	return r
}

func (r *remote) handle(n *note) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if crowd := r.crowds[n.Code]; crowd != nil && n.Kind == kindFrames {
		crowd.last = n.Frames
	}
	c := r.callers[n.Caller]
	if c == nil {
		return
	}
	switch n.Kind {
	case kindFrames, kindSameFrames:
		c.joined = true
		c.conn.Send(c.crowd.last...)
	case kindClose:
		c.conn.Close(n.CloseCode, n.CloseReason)
	case kindReply:
		c.replies <- n // a caller has one request out at a time
	}
}

// dropViewers closes their sockets, because what became of their last commands is unknown.
func (r *remote) dropViewers() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.callers {
		if c.joined {
			c.drop()
		}
	}
	clear(r.callers)
}

func (c *caller) drop() { c.conn.Close(protocol.CloseUnavailable, "The room is moving.") }

func (r *remote) newCaller(code string, conn room.Conn) *caller {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.called++
	c := &caller{remote: r, number: r.called, code: code, crowd: r.crowds.enter(code), conn: conn, replies: make(chan *note, 1)}
	r.callers[c.number] = c
	return c
}

func (c *caller) forget() {
	c.remote.mu.Lock()
	defer c.remote.mu.Unlock()
	delete(c.remote.callers, c.number)
	c.remote.crowds.leave(c.code)
}

func (c *caller) call(ctx context.Context, request *note) (*note, error) {
	request.Caller = c.number
	c.remote.link.send(request)
	select {
	case reply := <-c.replies:
		return reply, reply.err()
	case <-c.remote.link.closed:
		return nil, placement.ErrMoved
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *caller) Handle(message protocol.Message) {
	if _, err := c.call(context.Background(), &note{Kind: kindCommand, Command: &message}); err != nil {
		c.drop()
	}
}

func (c *caller) Leave() {
	c.forget()
	c.remote.link.send(&note{Kind: kindLeave, Caller: c.number})
}

func (r *remote) Join(ctx context.Context, code string, conn room.Conn, visitor room.Visitor) (placement.Stay, error) {
	c := r.newCaller(code, conn)
	if _, err := c.call(ctx, &note{Kind: kindJoin, Code: code, Visitor: &visitor}); err != nil {
		c.Leave()
		return nil, err
	}
	return c, nil
}

func (r *remote) ask(ctx context.Context, question kind, code string) (*note, error) {
	c := r.newCaller(code, nil)
	defer c.forget()
	return c.call(ctx, &note{Kind: question, Code: code})
}

func (r *remote) Summary(ctx context.Context, code string) (protocol.RoomSummary, error) {
	reply, err := r.ask(ctx, kindSummary, code)
	if err != nil {
		return protocol.RoomSummary{}, err
	}
	return *reply.Summary, nil
}

func (r *remote) Delete(ctx context.Context, code string) error {
	_, err := r.ask(ctx, kindDelete, code)
	return err
}

func (r *remote) Expire(ctx context.Context, code string) error {
	_, err := r.ask(ctx, kindExpire, code)
	return err
}

package cluster

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go"
	"go.uber.org/zap"

	"parlor/internal/natsconn"
)

const (
	// leaseTime is how long a dead server's rooms wait for a new owner.
	leaseTime  = 3 * time.Second
	renewEvery = 500 * time.Millisecond
)

// term is a server's time under one unbroken lease. Each has a new id, so the
// rooms and links of an earlier one are void without being cleared away.
type term struct {
	node *Node
	id   string
	// until is when the lease runs out, at the earliest.
	until    atomic.Pointer[time.Time]
	revision uint64

	subscriptions []*nats.Subscription
	links         sync.WaitGroup

	mu      sync.Mutex
	ended   bool
	remotes map[string]*remote // by the owner's id
	hosts   map[string]*host   // by the guest's inbox
}

// begin returns nil if it got no lease.
func (n *Node) begin(ctx context.Context) *term {
	t := &term{node: n, id: uuid.NewString(), remotes: map[string]*remote{}, hosts: map[string]*host{}}
	err := errors.Join(t.subscribe(linksOf+t.id, t.accept), t.subscribe(busySubject, n.busy.hear))
	if err == nil {
		err = t.renew(ctx, time.Now().Add(leaseTime))
	}
	if err != nil {
		t.end()
		return nil
	}
	n.term.Store(t)
	n.logger.Info("lease taken", zap.String("server", t.id))
	return t
}

func (t *term) subscribe(subject string, handle nats.MsgHandler) error {
	subscription, err := t.node.conn.Subscribe(subject, handle)
	if err == nil {
		t.subscriptions = append(t.subscriptions, subscription)
	}
	return err
}

// keepLease returns once the lease may have run out, or ctx has ended.
func (t *term) keepLease(ctx context.Context) error {
	ticker := time.NewTicker(renewEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
		}
		until := *t.until.Load()
		if err := t.renew(ctx, until); errors.Is(err, natsconn.ErrConflict) || err != nil && time.Now().After(until) {
			return err
		}
		t.tellBusy()
	}
}

func (t *term) renew(ctx context.Context, deadline time.Time) error {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	until := time.Now().Add(leaseTime)
	revision, err := t.node.leases.PutAfter(ctx, t.id, t.revision, nil, nil)
	if err == nil {
		t.revision = revision
		t.until.Store(&until)
	}
	return err
}

func (t *term) giveUpLease() {
	ctx, cancel := context.WithDeadline(context.Background(), *t.until.Load())
	defer cancel()
	if err := t.node.leases.Purge(ctx, t.id); err != nil {
		t.node.logger.Warn("lease left to run out", zap.Error(err))
	}
}

// end closes the term's links, after what is queued on them.
func (t *term) end() {
	t.node.term.Store(nil)
	for _, subscription := range t.subscriptions {
		_ = subscription.Unsubscribe() // a lost connection has no subscriptions
	}
	t.mu.Lock()
	t.ended = true
	for _, r := range t.remotes {
		r.link.close()
	}
	for _, h := range t.hosts {
		h.link.close()
	}
	t.mu.Unlock()
	t.links.Wait()
}

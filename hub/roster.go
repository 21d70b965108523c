package hub

import (
	"runtime"
	"sync"
	"time"

	"parlor/protocol"
)

// Each second the heartbeat visits one group, so a silent socket is pinged
// within 30 seconds: well inside the minute that proxies allow.
const heartbeatGroups = 15

// roster is every open socket. One heartbeat for all of them costs an idle
// server far less than a timer each.
type roster struct {
	open sync.WaitGroup
	stop chan struct{}
	// couriers has one for each core.
	couriers []courier

	mu      sync.Mutex
	groups  [heartbeatGroups]map[*socket]struct{}
	added   int
	drops   map[string]int // by reason
	closing bool
}

func newRoster() *roster {
	r := &roster{stop: make(chan struct{}), couriers: make([]courier, runtime.GOMAXPROCS(0)), drops: noDrops()}
	for i := range r.groups {
		r.groups[i] = map[*socket]struct{}{}
	}
	r.open.Go(r.heartbeat)
	return r
}

// add reports false once the roster is closing.
func (r *roster) add(s *socket) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.added++
	s.courier = &r.couriers[r.added%len(r.couriers)]
	if r.closing {
		s.closed = func() {}
		return false
	}
	group := r.groups[r.added%heartbeatGroups]
	group[s] = struct{}{}
	r.open.Add(1)
	s.closed = func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(group, s)
		r.countDrop(s)
		r.open.Done()
	}
	return true
}

func (r *roster) beginClosing() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.closing {
		r.closing = true
		close(r.stop)
	}
	for _, group := range r.groups {
		for s := range group {
			s.Close(protocol.CloseRestarting, restarting)
		}
	}
}

func (r *roster) heartbeat() {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for beat := 0; ; beat++ {
		select {
		case <-r.stop:
			return
		case <-ticker.C:
		}
		r.mu.Lock()
		for s := range r.groups[beat%heartbeatGroups] {
			s.checkPulse()
		}
		r.mu.Unlock()
	}
}

// checkPulse pings a socket that has been silent since the last visit, and drops one that stayed so.
func (s *socket) checkPulse() {
	switch {
	case s.transport.intake.heard.Swap(false):
		s.pinged = false
	case s.pinged:
		s.Close(protocol.CloseTooSlow, noPong)
	default:
		s.pinged = true
		s.ping()
	}
}

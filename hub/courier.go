package hub

import "sync"

// courier writes for many sockets in turn, which costs a crowd far less than a
// goroutine each. It never waits for one, and runs only while it has work.
type courier struct {
	mu      sync.Mutex
	waiting []*socket
	spare   []*socket // the last round, kept for its capacity
	running bool
}

func (c *courier) add(s *socket) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = append(c.waiting, s)
	if !c.running {
		c.running = true
		go c.run()
	}
}

func (c *courier) run() {
	for round := c.next(nil); round != nil; round = c.next(round) {
		for _, s := range round {
			s.flush()
		}
	}
}

// next takes back a finished round, and returns nil if there is no other.
func (c *courier) next(finished []*socket) []*socket {
	clear(finished)
	c.mu.Lock()
	defer c.mu.Unlock()
	if finished != nil {
		c.spare = finished[:0]
	}
	if c.running = len(c.waiting) > 0; !c.running {
		return nil
	}
	round := c.waiting
	c.waiting, c.spare = c.spare, nil
	return round
}

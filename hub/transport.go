package hub

import (
	"bytes"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// maxPooledBytes keeps one slow viewer's backlog from staying in the pool.
const maxPooledBytes = 64 << 10

// The pace at which a socket is read. It bounds the work for all that the limit
// on commands never sees: control frames, empty fragments, and a flood that goes
// on through the closing handshake.
const (
	readBytesPerSecond = 64 << 10
	readBurstBytes     = 512 << 10
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) }

func returnBuffer(b *bytes.Buffer) {
	if b.Cap() <= maxPooledBytes {
		b.Reset()
		buffers.Put(b)
	}
}

// transport is the connection under a websocket. It notes signs of life, and
// can gather many frames into one system call.
type transport struct {
	net.Conn
	// early is what net/http had read past the upgrade request.
	early []byte
	heard atomic.Bool
	// pace is nil when limits are lifted.
	pace *rate.Limiter

	mu     sync.Mutex
	corked *bytes.Buffer
}

func (t *transport) Read(p []byte) (int, error) {
	if len(t.early) > 0 {
		n := copy(p, t.early)
		t.early = t.early[n:]
		return n, nil
	}
	n, err := t.Conn.Read(p)
	t.heard.Store(true)
	if t.pace != nil {
		time.Sleep(t.pace.ReserveN(time.Now(), n).Delay())
	}
	return n, err
}

func (t *transport) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.corked != nil {
		return t.corked.Write(p)
	}
	return t.Conn.Write(p)
}

// cork holds writes back until uncork.
func (t *transport) cork() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.corked = borrowBuffer()
}

func (t *transport) uncork() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	_, err := t.Conn.Write(t.corked.Bytes())
	returnBuffer(t.corked)
	t.corked = nil
	return err
}

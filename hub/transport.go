package hub

import (
	"bytes"
	"net"
	"sync"
	"sync/atomic"
	"syscall"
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
// keeps the library's control frames from landing inside one of ours.
type transport struct {
	net.Conn
	// early is what net/http had read past the upgrade request.
	early []byte
	heard atomic.Bool
	// pace is nil when limits are lifted.
	pace *rate.Limiter

	// raw is nil under TLS, where every write may wait.
	raw syscall.RawConn

	// writing is held from the first byte of a frame to its last.
	writing sync.Mutex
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

func (t *transport) Write(frames []byte) (int, error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	return t.Conn.Write(frames)
}

// offer writes as much as can go without waiting. If that is not all, it
// returns a function that writes the rest, which the caller must call.
func (t *transport) offer(frames []byte) (rest func() error) {
	if len(frames) == 0 {
		return nil
	}
	if t.raw == nil || !t.writing.TryLock() {
		return func() error {
			_, err := t.Write(frames)
			return err
		}
	}
	written := writeNow(t.raw, frames)
	if written == len(frames) {
		t.writing.Unlock()
		return nil
	}
	return func() error {
		defer t.writing.Unlock()
		_, err := t.Conn.Write(frames[written:])
		return err
	}
}

package hub

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"sync"
)

// maxPooledBytes keeps one slow viewer's backlog from staying in the pool.
const maxPooledBytes = 64 << 10

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) }

func returnBuffer(b *bytes.Buffer) {
	if b.Cap() <= maxPooledBytes {
		b.Reset()
		buffers.Put(b)
	}
}

// directConn is a cheaper way to a connection than its own methods.
type directConn interface {
	io.Reader
	// writeNow writes what the kernel will take without waiting. A failure
	// counts as taking nothing, and shows when the rest is written.
	writeNow(p []byte) int
}

// transport is the connection under a websocket, which the hub and the library
// share. It keeps either from reading or writing in the middle of the other.
type transport struct {
	net.Conn
	intake intake
	// direct is nil under TLS, where every write may wait.
	direct directConn

	// reading is a lock. It is held while waiting, which a fake clock allows only of a channel.
	reading  chan struct{}
	incoming *bufio.Reader // over intake

	// writing is held from the first byte of a frame to its last.
	writing sync.Mutex
}

func (t *transport) Read(p []byte) (int, error) {
	t.reading <- struct{}{}
	defer func() { <-t.reading }()
	return t.incoming.Read(p)
}

// awaitFrame waits with a much shallower stack than the library would. It
// takes the answer to one of our pings for itself, and leaves anything else,
// be it an error, to the library. Call it only between frames.
func (t *transport) awaitFrame() (wasPong bool) {
	t.reading <- struct{}{}
	header, _ := t.incoming.Peek(len(pongHeader))
	if wasPong = string(header) == pongHeader; wasPong {
		_, _ = t.incoming.Discard(len(pongHeader) + maskSize) // a failure comes again
	}
	<-t.reading
	return wasPong
}

func (t *transport) Write(frames []byte) (int, error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	return t.writeWhole(frames)
}

// writeWhole closes the connection on a failure, because nothing may follow a frame that was cut short.
func (t *transport) writeWhole(frames []byte) (int, error) {
	n, err := t.Conn.Write(frames)
	if err != nil {
		_ = t.Close() // the write's error says more
	}
	return n, err
}

// offer writes as much as can go without waiting. If that is not all, it
// returns a function that writes the rest, which the caller must call.
func (t *transport) offer(frames []byte) (rest func() error) {
	if len(frames) == 0 {
		return nil
	}
	if t.direct == nil || !t.writing.TryLock() {
		return func() error {
			_, err := t.Write(frames)
			return err
		}
	}
	written := t.direct.writeNow(frames)
	if written == len(frames) {
		t.writing.Unlock()
		return nil
	}
	return func() error {
		defer t.writing.Unlock()
		_, err := t.writeWhole(frames[written:])
		return err
	}
}

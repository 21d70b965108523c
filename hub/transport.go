package hub

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
)

// Small buffers for the websocket library, in place of net/http's 4 KiB each.
// The write buffer holds any control frame whole.
const (
	readBufferSize  = 256
	writeBufferSize = 128
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) }

func returnBuffer(b *bytes.Buffer) {
	b.Reset()
	buffers.Put(b)
}

// transport is the connection under a websocket. It notes signs of life, and
// can gather many frames into one system call.
type transport struct {
	net.Conn
	// early is what net/http had read past the upgrade request.
	early []byte
	heard atomic.Bool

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

// hijacker hands the websocket library a transport in place of the raw connection.
type hijacker struct {
	http.ResponseWriter
	transport *transport
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	t := h.transport
	t.Conn = conn
	if early, _ := buffered.Peek(buffered.Reader.Buffered()); len(early) > 0 {
		t.early = bytes.Clone(early)
	}
	return t, bufio.NewReadWriter(bufio.NewReaderSize(t, readBufferSize), bufio.NewWriterSize(t, writeBufferSize)), nil
}

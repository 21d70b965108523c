package hub

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"sync"
	"time"

	"github.com/coder/websocket"

	"parlor/internal/wire"
	"parlor/protocol"
)

const (
	// maxQueuedBytes is how far a viewer may fall behind before being dropped.
	maxQueuedBytes = 1 << 20
	// closeTimeout bounds the last writes and the closing handshake together.
	closeTimeout = 2 * time.Second
)

// socket is one websocket, and a [room.Conn]. It has a goroutine for writing
// only while a write may have to wait. Deadlines on the transport stand in
// for contexts, which cost more and would drop the socket with no close frame.
type socket struct {
	ws        *websocket.Conn
	transport transport
	// readAhead is the library's buffer.
	readAhead *bufio.Reader
	courier   *courier
	// closed is called once, when the connection is gone.
	closed func()
	// pinged belongs to the heartbeat, and says that an answer is awaited.
	pinged bool

	mu          sync.Mutex
	queue       [][]byte
	queuedBytes int
	pingDue     bool
	writing     bool               // from being handed to the courier until the queue is empty
	closeCode   protocol.CloseCode // zero while open
	closeReason string
}

// Send drops a viewer who is too far behind. They rejoin to a fresh welcome.
func (s *socket) Send(frames ...[]byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closeCode != 0 {
		return
	}
	if s.queuedBytes > maxQueuedBytes {
		s.queue = nil
		s.beginClose(protocol.CloseTooSlow, tooFarBehind)
		return
	}
	for _, frame := range frames {
		s.queue = append(s.queue, frame)
		s.queuedBytes += len(frame)
	}
	s.wakeWriter()
}

func (s *socket) ping() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closeCode == 0 {
		s.pingDue = true
		s.wakeWriter()
	}
}

// Close takes a reason of at most 123 bytes.
func (s *socket) Close(code protocol.CloseCode, reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closeCode == 0 {
		s.beginClose(code, reason)
	}
}

func (s *socket) beginClose(code protocol.CloseCode, reason string) {
	s.closeCode, s.closeReason = code, reason
	// The library's own Close can block for ever on a peer stalled in mid-frame.
	_ = s.transport.SetDeadline(time.Now().Add(closeTimeout))
	s.wakeWriter()
}

// setReadDeadline yields to the deadline of a close that is under way.
func (s *socket) setReadDeadline(deadline time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closeCode == 0 {
		_ = s.transport.SetReadDeadline(deadline)
	}
}

func (s *socket) wakeWriter() {
	if !s.writing {
		s.writing = true
		s.courier.add(s)
	}
}

// flush writes everything queued in one system call, without waiting.
func (s *socket) flush() {
	out := borrowBuffer()
	s.mu.Lock()
	if s.pingDue {
		s.pingDue = false
		out.WriteString(pingFrame)
	}
	for _, text := range s.queue {
		writeFrame(out, text)
	}
	clear(s.queue)
	s.queue, s.queuedBytes = s.queue[:0], 0
	s.mu.Unlock()
	if rest := s.transport.offer(out.Bytes()); rest != nil {
		go func() {
			if rest() != nil {
				s.Close(protocol.CloseTooSlow, "")
			}
			s.flushed(out)
		}()
		return
	}
	s.flushed(out)
}

func (s *socket) flushed(out *bytes.Buffer) {
	returnBuffer(out)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case len(s.queue) > 0 || s.pingDue:
		s.courier.add(s)
	case s.closeCode != 0:
		go s.finish() // still writing, so that this happens once
	default:
		s.writing = false
	}
}

func (s *socket) finish() {
	_ = s.ws.Close(websocket.StatusCode(s.closeCode), s.closeReason) // the peer may be gone
	_ = s.transport.Close()
	s.closed()
}

// betweenFrames reports whether the library, having read a message, holds
// nothing more. Once a close has begun, it may be reading for the handshake.
func (s *socket) betweenFrames() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.closeCode == 0 && s.readAhead.Buffered() == 0
}

var errTooLarge = protocol.CodeTooLarge.Errorf("A message is at most %d KiB.", protocol.MaxMessageBytes>>10)

// read returns the next message. A [*protocol.Error] is the client's fault,
// and any other error means that the socket is done.
func (s *socket) read() (protocol.Message, error) {
	kind, reader, err := s.ws.Reader(context.Background())
	if err != nil {
		return protocol.Message{}, err
	}
	frame := borrowBuffer()
	defer returnBuffer(frame)
	switch _, err := frame.ReadFrom(io.LimitReader(reader, protocol.MaxMessageBytes+1)); {
	case err != nil:
		return protocol.Message{}, err
	case frame.Len() > protocol.MaxMessageBytes:
		return protocol.Message{}, errTooLarge
	case kind != websocket.MessageText:
		return protocol.Message{}, protocol.CodeBadMessage.Errorf("Messages are JSON text, not binary.")
	}
	return wire.Parse(frame.Bytes())
}

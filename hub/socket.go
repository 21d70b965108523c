package hub

import (
	"bytes"
	"context"
	"encoding/binary"
	"io"
	"math"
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
// only while its peer is slow to read. Deadlines on the transport stand in
// for contexts, which cost more and would drop the socket with no close frame.
type socket struct {
	ws        *websocket.Conn
	transport transport
	courier   *courier
	// closed is called once, when the connection is gone.
	closed func()

	mu          sync.Mutex
	queue       [][]byte
	queuedBytes int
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
	case len(s.queue) > 0:
		s.courier.add(s)
	case s.closeCode != 0:
		go s.finish() // still writing, so that this happens once
	default:
		s.writing = false
	}
}

// writeFrame writes a whole, unmasked text frame (RFC 6455, section 5.2). The
// library does the rest of the protocol, but its Write cannot be told not to wait.
func writeFrame(out *bytes.Buffer, text []byte) {
	const finalText, twoBytesFollow, eightBytesFollow = 0x81, 126, 127
	header := append(out.AvailableBuffer(), finalText)
	switch size := len(text); {
	case size < twoBytesFollow:
		header = append(header, byte(size))
	case size <= math.MaxUint16:
		header = binary.BigEndian.AppendUint16(append(header, twoBytesFollow), uint16(size))
	default:
		header = binary.BigEndian.AppendUint64(append(header, eightBytesFollow), uint64(size))
	}
	out.Write(header)
	out.Write(text)
}

func (s *socket) finish() {
	_ = s.ws.Close(websocket.StatusCode(s.closeCode), s.closeReason) // the peer may be gone
	_ = s.transport.Close()
	s.closed()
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

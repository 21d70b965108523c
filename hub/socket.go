package hub

import (
	"context"
	"errors"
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
// only while there is something to write. Deadlines on the transport stand in
// for contexts, which cost more and would drop the socket with no close frame.
type socket struct {
	ws        *websocket.Conn
	transport transport
	// closed is called once, when the connection is gone.
	closed func()

	mu          sync.Mutex
	queue       [][]byte
	spare       [][]byte // the last queue, kept for its capacity
	queuedBytes int
	writing     bool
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
		go s.write()
	}
}

func (s *socket) write() {
	var batch [][]byte
	for {
		s.mu.Lock()
		if batch != nil {
			s.spare = batch[:0]
		}
		if len(s.queue) == 0 {
			closing := s.closeCode != 0
			s.writing = closing // so that no writer starts again
			s.mu.Unlock()
			if closing {
				s.finish()
			}
			return
		}
		batch, s.queue, s.spare, s.queuedBytes = s.queue, s.spare, nil, 0
		s.mu.Unlock()
		if err := s.flush(batch); err != nil {
			s.Close(protocol.CloseTooSlow, "")
		}
		clear(batch)
	}
}

func (s *socket) flush(frames [][]byte) (err error) {
	s.transport.cork()
	for i := 0; i < len(frames) && err == nil; i++ {
		err = s.ws.Write(context.Background(), websocket.MessageText, frames[i])
	}
	return errors.Join(err, s.transport.uncork())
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

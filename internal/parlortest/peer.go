package parlortest

import (
	"context"
	"net"
	"net/url"
	"strconv"
	"testing"

	"github.com/coder/websocket"

	"parlor/internal/wire"
	"parlor/protocol"
)

// Frame is a message together with the bytes that carried it.
type Frame struct {
	protocol.Message
	Raw string
}

func newFrame(t testing.TB, raw []byte) Frame {
	t.Helper()
	return Frame{Decode[protocol.Message](t, raw), string(raw)}
}

// Refusal returns the code of an error message, and is empty for any other.
func (f Frame) Refusal() protocol.ErrorCode {
	refusal, _ := protocol.As[protocol.Error](f.Message)
	return refusal.Code
}

// Count returns how many of the frames have a type.
func Count(frames []Frame, messageType string) (n int) {
	for _, frame := range frames {
		if frame.Type == messageType {
			n++
		}
	}
	return n
}

// Peer is a bare websocket. It reads only when asked, so it can also play a stalled client.
type Peer struct {
	WS *websocket.Conn
	// Conn is the connection under WS.
	Conn net.Conn
	// Welcome is set by [Site.Join].
	Welcome protocol.Welcome
	// Seen holds every message read so far.
	Seen []Frame

	t        testing.TB
	idPrefix string
	sent     int
}

// Dial opens a socket on a room, and sends nothing.
func (s Site) Dial(code string) *Peer {
	s.t.Helper()
	conn, err := s.Connect()
	Check(s.t, err)
	ctx, cancel := context.WithTimeout(s.t.Context(), Patience)
	defer cancel()
	options := &websocket.DialOptions{HTTPClient: HTTPClient(func() (net.Conn, error) { return conn, nil })}
	ws, _, err := websocket.Dial(ctx, s.URL+"/api/rooms/"+url.PathEscape(code)+"/ws", options) //nolint:bodyclose // Dial closes it
	Check(s.t, err)
	ws.SetReadLimit(-1)
	s.t.Cleanup(func() { _ = ws.CloseNow() })
	return &Peer{WS: ws, Conn: conn, t: s.t, idPrefix: protocol.NewToken()[:8]}
}

// Handshake asks for a socket with headers such as "Origin: null", and returns the status.
func (s Site) Handshake(code string, headers ...string) int {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), Patience)
	defer cancel()
	options := &websocket.DialOptions{HTTPClient: HTTPClient(s.Connect), HTTPHeader: parseHeaders(headers)}
	ws, response, err := websocket.Dial(ctx, s.URL+"/api/rooms/"+url.PathEscape(code)+"/ws", options) //nolint:bodyclose // Dial closes it
	if response == nil {
		s.t.Fatal(err)
	}
	if err == nil {
		_ = ws.CloseNow()
	}
	return response.StatusCode
}

// Join dials and waits for the welcome. An empty token makes a new player.
func (s Site) Join(code, name, token string) *Peer {
	s.t.Helper()
	p := s.Dial(code)
	p.Send("", protocol.Join{Protocol: protocol.Version, Name: name, Token: token})
	first := p.Read()
	var welcomed bool
	if p.Welcome, welcomed = protocol.As[protocol.Welcome](first.Message); !welcomed {
		s.t.Fatalf("the first message is %s, not a welcome", first.Raw)
	}
	return p
}

// Sit joins as a new player and takes a seat.
func (s Site) Sit(code, name string) *Peer {
	s.t.Helper()
	p := s.Join(code, name, "")
	p.Must(protocol.Sit{})
	return p
}

// Write sends any bytes as one message.
func (p *Peer) Write(kind websocket.MessageType, message string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), Patience)
	defer cancel()
	Check(p.t, p.WS.Write(ctx, kind, []byte(message)))
}

// Send sends a command without waiting for its answer.
func (p *Peer) Send(id string, command protocol.Payload) {
	p.t.Helper()
	p.Write(websocket.MessageText, string(wire.Message(id, command)))
}

// Stall sends the start of a frame and never the rest.
func (p *Peer) Stall() {
	p.t.Helper()
	const finalText, masked = 0x81, 0x80
	_, err := p.Conn.Write([]byte{finalText, masked | 100, 0, 0, 0, 0, '{'})
	Check(p.t, err)
}

func (p *Peer) read() (Frame, error) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), Patience)
	defer cancel()
	_, raw, err := p.WS.Read(ctx)
	Check(p.t, ctx.Err())
	if err != nil {
		return Frame{}, err
	}
	frame := newFrame(p.t, raw)
	p.Seen = append(p.Seen, frame)
	return frame, nil
}

// Read returns the next message.
func (p *Peer) Read() Frame {
	p.t.Helper()
	frame, err := p.read()
	Check(p.t, err)
	return frame
}

// Until reads up to the first message that matches, and returns it.
func (p *Peer) Until(matches func(Frame) bool) Frame {
	p.t.Helper()
	for {
		if frame := p.Read(); matches(frame) {
			return frame
		}
	}
}

// Await reads up to the next message of a type, and returns it.
func (p *Peer) Await(messageType string) Frame {
	p.t.Helper()
	return p.Until(func(f Frame) bool { return f.Type == messageType })
}

// Reply reads up to the answer to a command, and returns it.
func (p *Peer) Reply(id string) Frame {
	p.t.Helper()
	return p.Until(func(f Frame) bool { return f.ID == id })
}

// Do sends a command under a new id, and returns the answer.
func (p *Peer) Do(command protocol.Payload) Frame {
	p.t.Helper()
	p.sent++
	id := p.idPrefix + strconv.Itoa(p.sent)
	p.Send(id, command)
	return p.Reply(id)
}

// Must is [Peer.Do] for a command that may not be refused.
func (p *Peer) Must(command protocol.Payload) {
	p.t.Helper()
	if reply := p.Do(command); reply.Refusal() != "" {
		p.t.Fatalf("%s was refused: %s", command.Type(), reply.Data)
	}
}

// Closed reads to the end. It returns the close code, or -1 if the socket was cut without one.
func (p *Peer) Closed() protocol.CloseCode {
	p.t.Helper()
	for {
		if _, err := p.read(); err != nil {
			return protocol.CloseCode(websocket.CloseStatus(err))
		}
	}
}

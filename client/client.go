// Package client plays in a Parlor room from Go. A [Conn] rejoins by itself
// when its socket is lost, and each command still counts exactly once.
// Refusals are [*protocol.Error]s.
package client

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"

	"parlor/protocol"
)

// ErrClosed is returned by a [Conn] after [Conn.Close].
var ErrClosed = errors.New("connection closed")

// Options say who is calling, and how. All are optional.
type Options struct {
	Name string
	// Token is the player's secret identity. Keep it to get the same seat again.
	Token      string
	HTTPClient *http.Client
}

// Conn is a presence in one room. It is safe for concurrent use.
type Conn struct {
	address  string
	options  Options
	you      protocol.You
	idPrefix string
	cancel   context.CancelCauseFunc
	// ended is closed, after err is set, once the connection is over for good.
	ended chan struct{}
	err   error
	// arrived holds a signal while the inbox may have messages.
	arrived chan struct{}
	// heard is set by any sign of life from the server.
	heard atomic.Bool

	// sending keeps commands in order on the wire. It is taken before mu.
	sending sync.Mutex
	sent    int

	mu      sync.Mutex
	ws      *websocket.Conn
	inbox   []protocol.Message
	pending []*command // unanswered, oldest first
}

type command struct {
	id    string
	frame []byte
	reply chan protocol.Message
}

// Join enters the room at a link such as "http://localhost:8080/r/K3XQ7M", as
// a spectator or back in the token's seat. ctx bounds only the joining. The
// caller must call [Conn.Close].
func Join(ctx context.Context, link string, options Options) (*Conn, error) {
	api, err := roomAPI(link)
	if err != nil {
		return nil, err
	}
	if options.Token == "" {
		options.Token = protocol.NewToken()
	}
	c := &Conn{
		address: api + "/ws", options: options, idPrefix: rand.Text()[:8] + "-",
		ended: make(chan struct{}), arrived: make(chan struct{}, 1),
	}
	welcome, err := c.connect(ctx)
	if err != nil {
		return nil, err
	}
	c.you = welcome.You
	lifetime, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	c.cancel = cancel
	go c.run(lifetime)
	return c, nil
}

// You returns this player's id and token.
func (c *Conn) You() protocol.You { return c.you }

// Do sends a command and waits until it is stored, across reconnections. It
// returns the last event that the command caused. If ctx ends first, the
// command may or may not have counted.
func (c *Conn) Do(ctx context.Context, payload protocol.Payload) (protocol.Seq, error) {
	cmd, err := c.send(payload)
	if err != nil {
		return 0, err
	}
	select {
	case reply := <-cmd.reply:
		if refusal, refused := protocol.As[protocol.Error](reply); refused {
			return 0, &refusal
		}
		ack, _ := protocol.As[protocol.Ack](reply)
		return ack.Seq, nil
	case <-ctx.Done():
		c.take(cmd.id)
		return 0, ctx.Err()
	case <-c.ended:
		c.take(cmd.id)
		return 0, c.err
	}
}

func (c *Conn) send(payload protocol.Payload) (*command, error) {
	data, err := json.Marshal(payload)
	if err != nil {
		return nil, err
	}
	c.sending.Lock()
	defer c.sending.Unlock()
	c.sent++
	cmd := &command{id: c.idPrefix + strconv.Itoa(c.sent), reply: make(chan protocol.Message, 1)}
	if cmd.frame, err = json.Marshal(protocol.Message{Type: payload.Type(), ID: cmd.id, Data: data}); err != nil {
		return nil, err
	}
	if len(cmd.frame) > protocol.MaxMessageBytes {
		return nil, protocol.CodeTooLarge.Errorf("A message is at most %d KiB.", protocol.MaxMessageBytes>>10)
	}
	c.mu.Lock()
	c.pending = append(c.pending, cmd)
	ws := c.ws
	c.mu.Unlock()
	_ = ws.Write(context.Background(), websocket.MessageText, cmd.frame) // if it fails, the rejoin sends it again
	return cmd, nil
}

// take removes and returns the unanswered command with this id, if there is one.
func (c *Conn) take(id string) *command {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.pending, func(cmd *command) bool { return cmd.id == id })
	if i < 0 {
		return nil
	}
	cmd := c.pending[i]
	c.pending = slices.Delete(c.pending, i, i+1)
	return cmd
}

// Next returns the next message that is not an answer to [Conn.Do]. The first
// is a [protocol.Welcome]. Another follows every reconnection, and stands in
// for the events missed; so does one for a caller who falls far behind.
func (c *Conn) Next(ctx context.Context) (protocol.Message, error) {
	for over := false; ; {
		if message, ok := c.pop(); ok {
			return message, nil
		}
		if over {
			return protocol.Message{}, c.err
		}
		select {
		case <-c.arrived:
		case <-c.ended:
			over = true
		case <-ctx.Done():
			return protocol.Message{}, ctx.Err()
		}
	}
}

func (c *Conn) pop() (protocol.Message, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.inbox) == 0 {
		return protocol.Message{}, false
	}
	message := c.inbox[0]
	if c.inbox = c.inbox[1:]; len(c.inbox) > 0 {
		c.signal()
	}
	return message, true
}

func (c *Conn) signal() {
	select {
	case c.arrived <- struct{}{}:
	default:
	}
}

// Close drops the connection. The player keeps their seat until they stand or
// stay away too long.
func (c *Conn) Close() error {
	c.cancel(ErrClosed)
	<-c.ended
	return nil
}

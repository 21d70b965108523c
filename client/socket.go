package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"parlor/internal/wire"
	"parlor/protocol"
)

const (
	maxMessageBytes = 8 << 20
	maxInbox        = 1 << 16
	connectTimeout  = 15 * time.Second
	// silenceTimeout is well past the server's heartbeat.
	silenceTimeout = 75 * time.Second
	firstRetry     = 50 * time.Millisecond
	slowestRetry   = 2 * time.Second
)

// finalError is an end that joining again would not mend.
type finalError struct{ error }

func (e finalError) Unwrap() error { return e.error }

// run reads, and rejoins, until the connection is closed or refused for good.
func (c *Conn) run(ctx context.Context) {
	defer close(c.ended)
	for c.err == nil {
		c.err = c.rejoin(ctx, c.listen(ctx))
	}
}

func (c *Conn) rejoin(ctx context.Context, lost error) error {
	for delay := firstRetry; lost != nil; delay = min(2*delay, slowestRetry) {
		if final, ok := errors.AsType[finalError](lost); ok {
			return final.error
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(delay/2 + rand.N(delay/2)): // spread out, so that a crowd does not return as one
		}
		_, lost = c.connect(ctx)
	}
	return nil
}

// connect opens a socket, joins, and sends again whatever has had no answer.
func (c *Conn) connect(ctx context.Context) (protocol.Welcome, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	ws, _, err := websocket.Dial(ctx, c.address, &websocket.DialOptions{ //nolint:bodyclose // Dial closes it
		HTTPClient:     c.options.HTTPClient,
		OnPingReceived: func(context.Context, []byte) bool { c.heard.Store(true); return true },
	})
	if err != nil {
		return protocol.Welcome{}, err
	}
	ws.SetReadLimit(maxMessageBytes)
	first, err := c.greet(ctx, ws)
	welcome, welcomed := protocol.As[protocol.Welcome](first)
	if !welcomed {
		if err == nil {
			err = explainEnd(ctx, ws, first)
		}
		_ = ws.CloseNow()
		return welcome, err
	}

	c.sending <- struct{}{}
	defer func() { <-c.sending }()
	c.mu.Lock()
	c.ws, c.inbox = ws, append(c.inbox, first)
	unanswered := slices.Clone(c.pending)
	c.mu.Unlock()
	c.signal()
	for _, cmd := range unanswered {
		_ = ws.Write(ctx, websocket.MessageText, cmd.frame) // listen will meet the same failure
	}
	return welcome, nil
}

func (c *Conn) greet(ctx context.Context, ws *websocket.Conn) (protocol.Message, error) {
	join := protocol.Join{Protocol: protocol.Version, Name: c.options.Name, Token: c.options.Token}
	if err := ws.Write(ctx, websocket.MessageText, wire.Message("", join)); err != nil {
		return protocol.Message{}, err
	}
	return read(ctx, ws)
}

// explainEnd turns a refused join, and the close code after it, into an error.
func explainEnd(ctx context.Context, ws *websocket.Conn, first protocol.Message) error {
	refusal, refused := protocol.As[protocol.Error](first)
	if !refused {
		return fmt.Errorf("expected a welcome, and got %q", first.Type)
	}
	_, err := read(ctx, ws)
	if _, final := errors.AsType[finalError](err); final {
		return finalError{&refusal}
	}
	return &refusal
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func read(ctx context.Context, ws *websocket.Conn) (message protocol.Message, err error) {
	_, reader, err := ws.Reader(ctx)
	frame := buffers.Get().(*bytes.Buffer) // only now, so that a quiet connection holds none
	defer buffers.Put(frame)
	if frame.Reset(); err == nil {
		_, err = frame.ReadFrom(reader)
	}
	if protocol.CloseCode(websocket.CloseStatus(err)).Final() {
		return message, finalError{err}
	} else if err != nil {
		return message, err
	}
	if message, ok := wire.Split(frame.Bytes()); ok {
		return message, nil
	}
	err = json.Unmarshal(frame.Bytes(), &message)
	return message, err
}

// listen delivers the current socket's messages until it is lost.
func (c *Conn) listen(ctx context.Context) error {
	c.mu.Lock()
	ws := c.ws
	c.mu.Unlock()
	drop := func() { _ = ws.CloseNow() }
	defer drop()
	defer context.AfterFunc(ctx, drop)()
	defer c.watchSilence(drop)()
	for {
		message, err := read(context.Background(), ws) // a context for each read would cost more than drop does
		if err != nil {
			return err
		}
		c.heard.Store(true)
		if message.ID != "" {
			c.settle(message)
		} else if !c.push(message) {
			return errors.New("inbox full")
		}
	}
}

// watchSilence calls drop if the server says nothing for too long, unless stopped first.
func (c *Conn) watchSilence(drop func()) (stop func()) {
	ticker, stopped := time.NewTicker(silenceTimeout), make(chan struct{})
	go func() {
		defer ticker.Stop()
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
				if !c.heard.Swap(false) {
					drop()
				}
			}
		}
	}()
	return func() { close(stopped) }
}

// push reports false, having emptied the inbox, if nobody is keeping up with it.
func (c *Conn) push(message protocol.Message) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.inbox) >= maxInbox {
		c.inbox = nil
		return false
	}
	c.inbox = append(c.inbox, message)
	c.signal()
	return true
}

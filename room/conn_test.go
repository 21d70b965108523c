package room_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"parlor/internal/wire"
	"parlor/protocol"
	"parlor/room"
)

// conn is a viewer who keeps all that they are sent.
type conn struct {
	w *world

	mu     sync.Mutex
	frames []frame
	closed protocol.CloseCode
}

type frame struct {
	at   time.Duration
	data []byte
}

func (c *conn) Send(frames ...[]byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, data := range frames {
		c.frames = append(c.frames, frame{time.Since(c.w.began), data})
	}
}

func (c *conn) Close(code protocol.CloseCode, _ string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = code
}

func (w *world) visit(you protocol.You, name string) *conn {
	w.t.Helper()
	c := &conn{w: w}
	w.must(w.room.Join(c, room.Visitor{You: you, Name: name}))
	return c
}

func (w *world) join(id protocol.PlayerID) *conn { return w.visit(protocol.You{ID: id}, string(id)) }

func (w *world) watch(id protocol.PlayerID) *conn {
	return w.visit(protocol.You{ID: id, WatchOnly: true}, string(id))
}

func (w *world) seat(id protocol.PlayerID) *conn {
	w.t.Helper()
	c := w.join(id)
	c.do(protocol.Sit{})
	return c
}

func (c *conn) leave() { c.w.room.Leave(c) }

func (c *conn) received() []frame {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.frames)
}

// messages returns what was received after the first skip frames.
func (c *conn) messages(skip int) []protocol.Message {
	frames := c.received()[skip:]
	messages := make([]protocol.Message, len(frames))
	for i, f := range frames {
		c.w.must(json.Unmarshal(f.data, &messages[i]))
	}
	return messages
}

func (c *conn) events() []protocol.Message {
	return slices.DeleteFunc(c.messages(0), func(m protocol.Message) bool { return m.Seq == 0 })
}

// transcript is all that a viewer can know, but for the room's random codes.
func (c *conn) transcript() string {
	var all strings.Builder
	for _, f := range c.received() {
		fmt.Fprintf(&all, "%v %s\n", f.at, f.data)
	}
	return strings.NewReplacer(c.w.codes.Watch, "WATCH", c.w.codes.Code, "CODE").Replace(all.String())
}

func all[P protocol.Payload](c *conn) []P {
	var payloads []P
	for _, m := range c.messages(0) {
		if payload, ok := protocol.As[P](m); ok {
			payloads = append(payloads, payload)
		}
	}
	return payloads
}

func last[P protocol.Payload](c *conn) P {
	c.w.t.Helper()
	payloads := all[P](c)
	if len(payloads) == 0 {
		c.w.t.Fatalf("no %T in\n%s", *new(P), c.transcript())
	}
	return payloads[len(payloads)-1]
}

func (c *conn) welcome() protocol.Welcome { return last[protocol.Welcome](c) }

// command gives a payload an id of its own.
func (w *world) command(payload protocol.Payload) protocol.Message {
	return protocol.Message{Type: payload.Type(), ID: fmt.Sprint(w.commands.Add(1)), Data: wire.Marshal(payload)}
}

// send returns the answer to a command, which is empty if there was none.
func (c *conn) send(message protocol.Message) (answer protocol.Message) {
	skip := len(c.received())
	c.w.room.Handle(c, message)
	for _, m := range c.messages(skip) {
		if m.ID == message.ID && (m.Type == "ack" || m.Type == "error") {
			answer = m
		}
	}
	return answer
}

func (c *conn) do(payload protocol.Payload) {
	c.w.t.Helper()
	if answer := c.send(c.w.command(payload)); answer.Type != "ack" {
		c.w.t.Fatalf("%s was not acknowledged: %s", payload.Type(), answer.Data)
	}
}

// refused also checks that the refusal is explained, and is all that happens.
func (c *conn) refused(code protocol.ErrorCode, message protocol.Message) {
	c.w.t.Helper()
	head, frames := c.w.head(), len(c.received())
	refusal, _ := protocol.As[protocol.Error](c.send(message))
	if refusal.Code != code || refusal.Message == "" {
		c.w.t.Fatalf("%s %s: the refusal is %+v, want %s", message.Type, message.Data, refusal, code)
	}
	c.w.equal("events stored, frames sent and close code", []any{c.w.head() - head, len(c.received()) - frames, c.closed}, []any{0, 1, 0})
}

package hub

import (
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/placement"
	"parlor/internal/wire"
	"parlor/protocol"
)

// A flood is sustained once this many commands have been refused for their
// rate, less floodForgiven a second.
const (
	floodRefusals = 500
	floodForgiven = 10
)

var errTooFast = protocol.Error{
	Code:    protocol.CodeRateLimited,
	Message: fmt.Sprintf("That is too fast. Send at most %d commands a second.", protocol.CommandsPerSecond),
}

// session runs a joined socket's commands one at a time, so a client that sends
// faster than the room can store is held back by its own connection.
type session struct {
	hub                *Hub
	socket             *socket
	stay               placement.Stay
	done               func()
	commands, refusals *rate.Limiter
	lastMessage        time.Time
}

func (h *Hub) newSession(s *socket, stay placement.Stay, done func()) *session {
	return &session{
		hub: h, socket: s, stay: stay, done: done,
		commands: rate.NewLimiter(protocol.CommandsPerSecond, protocol.CommandBurst),
		refusals: rate.NewLimiter(floodForgiven, floodRefusals),
	}
}

// run serves messages while they come quickly, and then leaves the waiting to
// a new goroutine: serving grows a stack to 8 KiB or more, and waiting needs 2.
func (s *session) run() {
	for !s.socket.betweenFrames() || !s.socket.transport.awaitFrame() {
		if !s.serve() {
			s.end()
			return
		}
		if !s.busy() {
			break
		}
	}
	go s.run()
}

// busy notes a message, and reports whether it came soon after the last.
func (s *session) busy() bool {
	previous := s.lastMessage
	s.lastMessage = time.Now()
	return s.lastMessage.Sub(previous) < time.Second
}

// serve reports whether the session goes on.
func (s *session) serve() bool {
	message, err := s.socket.read()
	refusal, refused := errors.AsType[*protocol.Error](err)
	switch {
	case err != nil && !refused:
		return false
	case errors.Is(err, errTooLarge):
		s.hub.refuse(s.socket, "", err)
		return false
	case !s.hub.config.NoLimits && !s.commands.Allow():
		s.socket.Send(wire.Message(message.ID, errTooFast))
		if !s.refusals.Allow() {
			s.socket.Close(protocol.CloseFlood, "Too many messages.")
			return false
		}
	case refused:
		s.socket.Send(wire.Message(message.ID, refusal))
	case message.Type == protocol.Ping{}.Type():
		s.socket.Send(wire.Message(message.ID, protocol.Pong{}))
	default:
		s.stay.Handle(message)
	}
	return true
}

func (s *session) end() {
	s.socket.Close(protocol.CloseUnavailable, "")
	s.stay.Leave()
	s.done()
}

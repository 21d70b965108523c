package cluster

import (
	"errors"

	"parlor/internal/placement"
	"parlor/protocol"
	"parlor/room"
)

// kind tells notes apart. Servers of two releases meet during an upgrade, so
// add kinds only at the end, and never rename a field of a note.
type kind uint8

const (
	// To a room's owner. All but leave get a reply.
	kindJoin kind = iota + 1
	kindCommand
	kindLeave
	kindSummary
	kindDelete
	kindExpire

	// From a room's owner.
	kindReply
	kindFrames
	// kindSameFrames stands for the frames last sent to anyone in the same room.
	kindSameFrames
	kindClose
)

// note is one message on a link.
type note struct {
	Kind kind
	// Caller numbers a connection or a single request, for the server that it came to.
	Caller uint64
	Code   string

	Visitor *room.Visitor
	Command *protocol.Message

	Frames      [][]byte
	CloseCode   protocol.CloseCode
	CloseReason string

	Summary *protocol.RoomSummary
	Refusal *protocol.Error
	Moved   bool
	Failure string
}

func replyTo(caller uint64, err error) *note {
	reply := &note{Kind: kindReply, Caller: caller, Moved: errors.Is(err, placement.ErrMoved)}
	if refusal, ok := errors.AsType[*protocol.Error](err); ok {
		reply.Refusal = refusal
	} else if err != nil {
		reply.Failure = err.Error()
	}
	return reply
}

// err returns the error that a reply carries.
func (n *note) err() error {
	switch {
	case n.Moved:
		return placement.ErrMoved
	case n.Refusal != nil:
		return n.Refusal
	case n.Failure != "":
		return errors.New("at the room's owner: " + n.Failure)
	}
	return nil
}

// crowd is one room's viewers on one link. Both ends remember the frames last
// sent to any of them, so that a broadcast crosses the link once.
type crowd struct {
	members int
	last    [][]byte
}

// crowds is keyed by room code.
type crowds map[string]*crowd

func (c crowds) enter(code string) *crowd {
	if c[code] == nil {
		c[code] = &crowd{}
	}
	c[code].members++
	return c[code]
}

func (c crowds) leave(code string) {
	if c[code].members--; c[code].members == 0 {
		delete(c, code)
	}
}

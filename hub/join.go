package hub

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	"go.uber.org/zap"
	"golang.org/x/time/rate"

	"parlor/internal/placement"
	"parlor/internal/roomcode"
	"parlor/internal/wire"
	"parlor/protocol"
	"parlor/room"
)

const joinTimeout = 10 * time.Second

// ServeSocket upgrades a request to a websocket on a room. It returns once the
// client has joined, which frees what net/http holds for the request. It calls
// done once, when the socket is finished with or has failed to open.
func (h *Hub) ServeSocket(w http.ResponseWriter, r *http.Request, typedCode string, done func()) {
	if s := h.accept(w, r); s != nil {
		if stay := h.awaitJoin(context.WithoutCancel(r.Context()), s, typedCode); stay != nil {
			go h.newSession(s, stay, done).run()
			return
		}
	}
	done()
}

// RefuseSocket opens a websocket only to say why it is refused, because a
// browser cannot read a failed upgrade.
func (h *Hub) RefuseSocket(w http.ResponseWriter, r *http.Request, why error) {
	if s := h.accept(w, r); s != nil {
		h.refuse(s, "", why)
	}
}

// accept returns nil if it has turned the request away.
func (h *Hub) accept(w http.ResponseWriter, r *http.Request) *socket {
	s, err := upgrade(w, r)
	if err != nil {
		h.config.Logger.Debug("upgrade refused", zap.Error(err))
		return nil
	}
	if !h.config.NoLimits {
		s.transport.intake.pace = rate.NewLimiter(readBytesPerSecond, readBurstBytes)
	}
	if !h.sockets.add(s) {
		s.Close(protocol.CloseRestarting, restarting)
		return nil
	}
	return s
}

// awaitJoin returns nil if it has closed the socket.
func (h *Hub) awaitJoin(ctx context.Context, s *socket, typedCode string) placement.Stay {
	s.setReadDeadline(time.Now().Add(joinTimeout))
	message, err := s.read()
	s.setReadDeadline(time.Time{})
	if _, refused := errors.AsType[*protocol.Error](err); err != nil && !refused {
		if errors.Is(err, os.ErrDeadlineExceeded) {
			s.Send(wire.Message("", protocol.Error{Code: protocol.CodeBadProtocol, Message: "No join came in time."}))
		}
		s.Close(protocol.CloseNoJoin, "Send join first.")
		return nil
	}
	var stay placement.Stay
	if err == nil {
		stay, err = h.join(ctx, s, typedCode, message)
	}
	if err != nil {
		h.refuse(s, message.ID, err)
		return nil
	}
	return stay
}

func (h *Hub) join(ctx context.Context, s *socket, typedCode string, message protocol.Message) (placement.Stay, error) {
	visitor, err := readJoin(message)
	if err != nil {
		return nil, err
	}
	code, err := roomcode.Parse(typedCode)
	if err != nil {
		return nil, err
	}
	visitor.WatchOnly = roomcode.IsWatch(code)
	return h.cluster.Join(ctx, code, s, visitor)
}

func readJoin(message protocol.Message) (visitor room.Visitor, err error) {
	if message.Type != (protocol.Join{}).Type() || message.Data == nil {
		return visitor, protocol.CodeBadProtocol.Errorf(`Send {"type":"join","data":{"protocol":%d,"name":…}} first.`, protocol.Version)
	}
	// The name is preset, to tell one left out from one left blank.
	join := protocol.Join{Name: "Guest"}
	if err := wire.Unmarshal(message.Data, &join); err != nil {
		return visitor, err
	}
	if join.Protocol != protocol.Version {
		return visitor, protocol.CodeBadProtocol.Errorf("This server speaks protocol %d, not %d.", protocol.Version, join.Protocol)
	}
	if join.Token == "" {
		join.Token = protocol.NewToken()
	}
	visitor.Name, visitor.Token = join.Name, join.Token
	visitor.ID, err = protocol.Identify(join.Token)
	return visitor, err
}

// refuse says why in a message, because a close reason is short and easily lost.
func (h *Hub) refuse(s *socket, id string, err error) {
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		h.config.Logger.Error("join failed", zap.Error(err))
		refusal = &protocol.Error{Code: protocol.CodeUnavailable, Message: "The server cannot open this room right now."}
	}
	s.Send(wire.Message(id, refusal))
	code := protocol.CloseRefused
	switch refusal.Code {
	case protocol.CodeUnavailable:
		code = protocol.CloseUnavailable
	case protocol.CodeRateLimited:
		code = protocol.CloseFlood
	case protocol.CodeFull:
		code = protocol.CloseFull
	case protocol.CodeNotFound:
		code = protocol.CloseNotFound
	case protocol.CodeBanned:
		code = protocol.CloseBanned
	case protocol.CodeTooLarge:
		code = protocol.CloseTooLarge
	}
	s.Close(code, string(refusal.Code))
}

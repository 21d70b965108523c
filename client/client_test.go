package client_test

import (
	"context"
	"errors"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/client"
	"parlor/internal/parlortest"
	"parlor/protocol"
)

func TestMain(m *testing.M) { parlortest.Main(m) }

// line is a connection that can lose all that the server says.
type line struct {
	net.Conn
	deaf atomic.Bool
}

func (l *line) Read(p []byte) (int, error) {
	for {
		if n, err := l.Conn.Read(p); err != nil || !l.deaf.Load() {
			return n, err
		}
	}
}

// player is a client in a new room of an in-memory server.
type player struct {
	*client.Conn
	server *parlortest.Server
	code   string
	line   atomic.Pointer[line] // the latest
}

func newPlayer(t *testing.T) *player {
	t.Helper()
	p := &player{server: parlortest.StartInMemory(t, parlortest.NoLimits)}
	p.code = p.server.Create(`{"game":"craps"}`).Code
	var err error
	p.Conn, err = client.Join(t.Context(), p.server.Link(p.code), client.Options{
		HTTPClient: parlortest.HTTPClient(func() (net.Conn, error) {
			conn, err := p.server.Connect()
			l := &line{Conn: conn}
			p.line.Store(l)
			return l, err
		}),
	})
	parlortest.Check(t, err)
	t.Cleanup(func() { p.Close() })
	return p
}

// welcomes closes the connection, and counts how often it had joined.
func (p *player) welcomes(t *testing.T) (n int) {
	p.Close()
	for {
		message, err := p.Next(t.Context())
		if errors.Is(err, client.ErrClosed) {
			return n
		}
		parlortest.Check(t, err)
		if message.Type == "welcome" {
			n++
		}
	}
}

func refusal(err error) protocol.ErrorCode {
	if refused, ok := errors.AsType[*protocol.Error](err); ok {
		return refused.Code
	}
	return ""
}

func TestCommandsWhoseAcksWereLostCountOnceHoweverManyThereAre(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const chats = 2 * protocol.RememberedIDs
		p := newPlayer(t)
		p.line.Load().deaf.Store(true)
		var sending sync.WaitGroup
		for range chats {
			sending.Go(func() {
				if _, err := p.Do(t.Context(), protocol.Chat{Text: "hi"}); err != nil {
					t.Error(err)
				}
			})
		}
		synctest.Wait()
		p.line.Load().Close()
		sending.Wait()
		if stored, joins := parlortest.Count(p.server.History(p.code), "chat_posted"), p.welcomes(t); stored != chats || joins != 2 {
			t.Errorf("%d chats stored over %d joins; want %d over 2", stored, joins, chats)
		}
	})
}

func TestAQuietRoomIsNoReasonToRejoin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t)
		time.Sleep(10 * time.Minute)
		if joins := p.welcomes(t); joins != 1 {
			t.Errorf("joined %d times", joins)
		}
	})
}

func TestACommandThatCannotCountReturnsWhyAndStoresNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t)
		before := len(p.server.History(p.code))
		if _, err := p.Do(t.Context(), protocol.Stand{}); refusal(err) != protocol.CodeNotSeated {
			t.Errorf("standing without a seat: %v", err)
		}
		if _, err := p.Do(t.Context(), protocol.Chat{Text: strings.Repeat("a", protocol.MaxMessageBytes)}); refusal(err) != protocol.CodeTooLarge {
			t.Errorf("an oversize chat: %v", err)
		}
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := p.Do(cancelled, protocol.Sit{}); !errors.Is(err, context.Canceled) {
			t.Errorf("with a cancelled context: %v", err)
		}
		synctest.Wait()
		p.Close()
		if _, err := p.Do(t.Context(), protocol.Sit{}); !errors.Is(err, client.ErrClosed) {
			t.Errorf("after Close: %v", err)
		}
		if after := len(p.server.History(p.code)); after != before {
			t.Errorf("the history grew from %d to %d", before, after)
		}
	})
}

func TestALinkWorksHoweverItWasPasted(t *testing.T) {
	server := parlortest.Start(t)
	room, err := client.CreateRoom(t.Context(), server.URL+"/", protocol.CreateRoom{Game: "craps"}, client.Options{})
	parlortest.Check(t, err)
	host, link := strings.TrimPrefix(server.URL, "http://"), server.Link(room.Code)
	for _, pasted := range []string{
		" " + link + "/\n", link + "?from=chat#seat", host + "/r/" + strings.ToLower(room.Code),
		"WS://" + host + "/api/rooms/" + room.Code + "/ws", server.Link(room.Code[:3] + " " + room.Code[3:]),
	} {
		conn, err := client.Join(t.Context(), pasted, client.Options{Token: room.Token})
		if err != nil {
			t.Fatalf("%q: %v", pasted, err)
		}
		first, err := conn.Next(t.Context())
		if welcome, _ := protocol.As[protocol.Welcome](first); err != nil || welcome.Room.Host != conn.You().ID {
			t.Errorf("%q began with %s, %v", pasted, first.Data, err)
		}
		conn.Close()
	}

	if _, err := client.Join(t.Context(), server.Link("0000000000000000"), client.Options{}); refusal(err) != protocol.CodeNotFound {
		t.Errorf("a link to no room: %v", err)
	}
	if _, err := client.Join(t.Context(), server.URL+"/#"+room.Token, client.Options{}); err == nil || strings.Contains(err.Error(), room.Token) {
		t.Errorf("a link to the lobby: %v", err)
	}
	if _, err := client.CreateRoom(t.Context(), host, protocol.CreateRoom{Game: "chess"}, client.Options{}); refusal(err) != protocol.CodeUnknownGame {
		t.Errorf("an unknown game: %v", err)
	}
}

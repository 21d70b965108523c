package hub_test

import (
	"context"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"parlor/internal/parlortest"
	"parlor/internal/wire"
	"parlor/protocol"
)

const (
	clientsPerHabit = 3
	visitPause      = 100 * time.Millisecond
	// deaf is the one habit that is dropped for bytes owed, however long they take to add up.
	deaf = "never reads"
)

// habits are the ways to misbehave. Each returns once its socket is gone.
var habits = map[string]func(troublemaker){
	deaf:                   troublemaker.neverRead,
	"stalls before a join": troublemaker.stall,
	"stalls in mid-frame":  func(c troublemaker) { c.join(); c.stall() },
	"floods":               troublemaker.flood,
	"vanishes":             troublemaker.vanish,
}

// makeTrouble has clients of every habit visit a room again and again, until stopped.
func makeTrouble(t *testing.T, site parlortest.Site, code string) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var visiting sync.WaitGroup
	visits := map[string]*atomic.Int64{}
	for name, habit := range habits {
		count := new(atomic.Int64)
		visits[name] = count
		for range clientsPerHabit {
			visiting.Go(func() {
				for ; ctx.Err() == nil; time.Sleep(visitPause) {
					arrived := time.Now()
					if err := visit(ctx, site, code, habit); err != nil && ctx.Err() == nil {
						t.Errorf("a client that %s could not connect: %v", name, err)
						return
					}
					if stay := time.Since(arrived); stay > longestStay && name != deaf {
						t.Errorf("a client that %s was kept for %v", name, stay)
					}
					count.Add(1)
				}
			})
		}
	}
	return func() {
		cancel()
		visiting.Wait()
		for name, count := range visits {
			t.Logf("%d visits by a client that %s", count.Load(), name)
		}
	}
}

func visit(ctx context.Context, site parlortest.Site, code string, habit func(troublemaker)) error {
	conn, err := site.Connect()
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	options := &websocket.DialOptions{HTTPClient: parlortest.HTTPClient(func() (net.Conn, error) { return conn, nil })}
	ws, _, err := websocket.Dial(ctx, site.URL+"/api/rooms/"+code+"/ws", options) //nolint:bodyclose // Dial closes it
	if err != nil {
		return err
	}
	defer ws.CloseNow() //nolint:errcheck // the habit has already broken it
	habit(troublemaker{ws, conn.(*net.TCPConn)})
	return nil
}

// troublemaker ignores most errors, since being cut off is what it is for.
type troublemaker struct {
	ws   *websocket.Conn
	conn *net.TCPConn
}

func (c troublemaker) send(command protocol.Payload) error {
	longestID := strings.Repeat("<", protocol.MaxIDLength)
	return c.ws.Write(context.Background(), websocket.MessageText, wire.Message(longestID, command))
}

func (c troublemaker) join() {
	_ = c.send(protocol.Join{Protocol: protocol.Version, Name: "Trouble"})
}

// neverRead keeps talking, so that only its backlog can give it away.
func (c troublemaker) neverRead() {
	c.join()
	for c.send(protocol.Ping{}) == nil {
		time.Sleep(movePause)
	}
}

func (c troublemaker) stall() {
	const finalText, masked = 0x81, 0x80
	_, _ = c.conn.Write([]byte{finalText, masked | 100, 0, 0, 0, 0, '{'})
	_, _ = io.Copy(io.Discard, c.conn)
}

// flood sends a command that the room itself must refuse, until the rate limit does.
func (c troublemaker) flood() {
	c.join()
	for err := error(nil); err == nil; {
		err = c.send(protocol.CrapsRoll{})
	}
}

// vanish resets the connection as soon as the welcome starts to arrive.
func (c troublemaker) vanish() {
	c.join()
	_, _ = c.conn.Read(make([]byte, 1))
	_ = c.conn.SetLinger(0)
}

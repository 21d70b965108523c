// Package parlortest runs Parlor servers for tests, in process or as the real
// binary, and talks to them byte by byte. Its helpers fail the test on any
// error, so they belong on the test's own goroutine.
package parlortest

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"parlor/client"
	"parlor/protocol"
)

// Patience bounds every wait. Only a failing test uses it up.
const Patience = 20 * time.Second

// Site is a running server as its clients see it.
type Site struct {
	URL string
	// Connect opens a connection to the server.
	Connect func() (net.Conn, error)
	t       testing.TB
}

func loopbackSite(t testing.TB, addr string) Site {
	return Site{URL: "http://" + addr, Connect: func() (net.Conn, error) { return net.Dial("tcp", addr) }, t: t}
}

// HTTPClient returns a client that gets a new connection for every request.
func HTTPClient(connect func() (net.Conn, error)) *http.Client {
	return &http.Client{Transport: &http.Transport{
		DisableKeepAlives: true,
		DialContext:       func(context.Context, string, string) (net.Conn, error) { return connect() },
	}}
}

// Response is a whole HTTP response.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
	// URL is where any redirects led.
	URL *url.URL
}

// Request sends a request such as "GET /healthz", with headers such as "Accept: */*".
func (s Site) Request(route, body string, headers ...string) Response {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), Patience)
	defer cancel()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, s.URL+path, strings.NewReader(body))
	Check(s.t, err)
	request.Header = parseHeaders(headers)
	response, err := HTTPClient(s.Connect).Do(request)
	Check(s.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	Check(s.t, err)
	return Response{response.StatusCode, response.Header, content, response.Request.URL}
}

func parseHeaders(lines []string) http.Header {
	header := http.Header{}
	for _, line := range lines {
		name, value, _ := strings.Cut(line, ": ")
		header.Set(name, value)
	}
	return header
}

// Exhaust repeats a request until it is refused for its rate, and returns how many were not.
func (s Site) Exhaust(route, body string, headers ...string) int {
	s.t.Helper()
	const most = 1000
	for allowed := range most {
		if s.Request(route, body, headers...).Status == http.StatusTooManyRequests {
			return allowed
		}
	}
	s.t.Fatalf("%s was allowed %d times", route, most)
	return most
}

// Create makes a room from the JSON body of POST /api/rooms.
func (s Site) Create(body string) protocol.CreatedRoom {
	s.t.Helper()
	response := s.Request("POST /api/rooms", body)
	if response.Status != http.StatusCreated {
		s.t.Fatalf("creating a room: %d %s", response.Status, response.Body)
	}
	return Decode[protocol.CreatedRoom](s.t, response.Body)
}

// Link returns the link to a room.
func (s Site) Link(code string) string { return client.Link(s.URL, code) }

// History returns every event of a room, with its bytes as the events route gave them.
func (s Site) History(code string) []Frame {
	s.t.Helper()
	var history []Frame
	for more := true; more; {
		response := s.Request(fmt.Sprintf("GET /api/rooms/%s/events?after=%d", code, len(history)), "")
		page := Decode[struct {
			Events []json.RawMessage
			More   bool
		}](s.t, response.Body)
		if len(page.Events) == 0 {
			s.t.Fatalf("no events after %d: %s", len(history), response.Body)
		}
		for _, raw := range page.Events {
			frame := newFrame(s.t, raw)
			if history = append(history, frame); int(frame.Seq) != len(history) {
				s.t.Fatalf("event %d of the history is %s", len(history), raw)
			}
		}
		more = page.More
	}
	return history
}

// Check ends the test if there is an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Decode reads JSON as a T.
func Decode[T any](t testing.TB, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("reading %.200q as %T: %v", data, value, err)
	}
	return value
}

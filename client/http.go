package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"parlor/protocol"
)

// CreateRoom makes a room on the server at an address such as
// "http://localhost:8080". Its host is options.Token, or else the token returned.
func CreateRoom(ctx context.Context, server string, request protocol.CreateRoom, options Options) (protocol.CreatedRoom, error) {
	var created protocol.CreatedRoom
	body, err := json.Marshal(request)
	if err != nil {
		return created, err
	}
	err = options.call(ctx, http.MethodPost, normalise(server)+"/api/rooms", bytes.NewReader(body), &created)
	return created, err
}

// Link returns the link to a room, given its code or its watch code.
func Link(server, code string) string { return normalise(server) + "/r/" + url.PathEscape(code) }

// Events yields a room's stored events after the given one. An error ends the sequence.
func Events(ctx context.Context, link string, after protocol.Seq) iter.Seq2[protocol.Message, error] {
	return func(yield func(protocol.Message, error) bool) {
		api, err := roomAPI(link)
		for next, more := after, true; more && err == nil; {
			var page protocol.EventPage
			err = Options{}.call(ctx, http.MethodGet, fmt.Sprintf("%s/events?after=%d", api, next), nil, &page)
			for _, event := range page.Events {
				if next = event.Seq; !yield(event, nil) {
					return
				}
			}
			more = page.More && len(page.Events) > 0
		}
		if err != nil {
			yield(protocol.Message{}, err)
		}
	}
}

var roomLink = regexp.MustCompile(`^(https?://[^?#]+)/(?:r|api/rooms)/([^/?#]+)(?:/(?:ws|events)?)?(?:[?#].*)?$`)

// roomAPI returns the API address of the room that a pasted link leads to.
func roomAPI(link string) (string, error) {
	match := roomLink.FindStringSubmatch(normalise(link))
	if match == nil {
		link, _, _ = strings.Cut(link, "#") // a fragment may hold a token
		return "", fmt.Errorf("%q is not a room's link, such as http://localhost:8080/r/K3XQ7M", link)
	}
	return match[1] + "/api/rooms/" + match[2], nil
}

func normalise(address string) string {
	address = strings.TrimRight(strings.TrimSpace(address), "/")
	scheme, rest, found := strings.Cut(address, "://")
	if !found {
		return "http://" + address
	}
	return strings.Replace(strings.ToLower(scheme), "ws", "http", 1) + "://" + rest
}

func (o Options) call(ctx context.Context, method, address string, body io.Reader, answer any) error {
	request, err := http.NewRequestWithContext(ctx, method, address, body)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if o.Token != "" {
		request.Header.Set("Authorization", "Bearer "+o.Token)
	}
	httpClient := o.HTTPClient
	if httpClient == nil {
		httpClient = http.DefaultClient
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		refusal := &protocol.Error{}
		if json.NewDecoder(response.Body).Decode(refusal) != nil || refusal.Code == "" {
			return fmt.Errorf("%s answered %s", address, response.Status)
		}
		return refusal
	}
	if err := json.NewDecoder(response.Body).Decode(answer); err != nil {
		return fmt.Errorf("%s did not answer as a Parlor server: %w", address, err)
	}
	return nil
}

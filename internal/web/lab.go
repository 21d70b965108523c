package web

import (
	"net/http"

	"parlor/protocol"
)

func (rt *routes) labTournament(r *http.Request) (any, error) {
	var request protocol.Tournament
	if err := readJSON(r, &request); err != nil {
		return nil, err
	}
	return rt.lab.Play(r.Context(), request)
}

func (rt *routes) labMatch(r *http.Request) (any, error) {
	var request protocol.Match
	if err := readJSON(r, &request); err != nil {
		return nil, err
	}
	return rt.lab.Match(request)
}

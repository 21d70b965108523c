// Package web is the HTTP face of a server: the API, the socket route and the pages.
package web

import (
	"encoding/json"
	"errors"
	"net/http"

	"go.uber.org/zap"

	"parlor/hub"
	"parlor/internal/game"
	"parlor/internal/tournament"
	"parlor/protocol"
)

// Config is what the routes need.
type Config struct {
	Hub     *hub.Hub
	Catalog protocol.Catalog
	Exports []game.Export
	Assets  *Assets
	Logger  *zap.Logger
	// LANURL reaches this server from other devices. It may be empty.
	LANURL string
}

type routes struct {
	Config
	health health
	lab    *tournament.Lab
}

// Handler returns every route.
func Handler(config Config) http.Handler {
	rt := &routes{Config: config, lab: tournament.NewLab()}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", rt.page)
	mux.HandleFunc("GET /r/{code}", rt.page)
	mux.HandleFunc("GET /r/{code}/{$}", rt.page)
	mux.HandleFunc("GET /lab", rt.page)
	mux.HandleFunc("GET /lab/{$}", rt.page)
	mux.Handle("GET /assets/{build}/{file...}", config.Assets)
	mux.Handle("GET /api/games", newJSONFile(config.Catalog))
	mux.Handle("POST /api/rooms", rt.api(http.StatusCreated, rt.createRoom))
	mux.Handle("GET /api/rooms", rt.api(http.StatusOK, rt.listRooms))
	mux.Handle("GET /api/rooms/{code}", rt.api(http.StatusOK, rt.roomSummary))
	mux.Handle("GET /api/rooms/{code}/events", rt.api(http.StatusOK, rt.roomEvents))
	mux.Handle("GET /api/rooms/{code}/replay", rt.api(http.StatusOK, rt.roomMoment))
	mux.HandleFunc("GET /api/rooms/{code}/history", rt.roomHistory)
	mux.HandleFunc("GET /api/rooms/{code}/ws", rt.socket)
	mux.Handle("POST /api/qr", rt.api(http.StatusOK, qrCode))
	mux.Handle("POST /api/lab/tournament", rt.api(http.StatusOK, rt.labTournament))
	mux.Handle("POST /api/lab/match", rt.api(http.StatusOK, rt.labMatch))
	for _, export := range config.Exports {
		mux.Handle("GET /api/rooms/{code}/"+export.Name+".csv", rt.download(export))
	}
	mux.Handle("GET /healthz", rt.api(http.StatusOK, rt.healthz))
	mux.Handle("/", unmatched(mux))
	return mux
}

// api adapts a function that returns a JSON body or an error.
func (rt *routes) api(status int, answer func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, err := answer(r); err != nil {
			rt.writeError(w, r, err)
		} else {
			writeJSON(w, status, body)
		}
	})
}

var errNoRoute = protocol.CodeNotFound.Errorf("There is nothing at this address.")

// unmatched answers in JSON where the mux would answer in plain text.
func unmatched(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			probe := r.Clone(r.Context())
			probe.Method = method
			if _, pattern := mux.Handler(probe); pattern != "/" {
				w.Header().Add("Allow", method)
			}
		}
		if w.Header().Get("Allow") != "" {
			writeJSON(w, http.StatusMethodNotAllowed, protocol.CodeBadMessage.Errorf("This route does not take %.16s.", r.Method))
			return
		}
		writeJSON(w, http.StatusNotFound, errNoRoute)
	})
}

var statuses = map[protocol.ErrorCode]int{
	protocol.CodeNotFound:    http.StatusNotFound,
	protocol.CodeTooLarge:    http.StatusRequestEntityTooLarge,
	protocol.CodeRateLimited: http.StatusTooManyRequests,
	protocol.CodeUnavailable: http.StatusServiceUnavailable,
}

func (rt *routes) writeError(w http.ResponseWriter, r *http.Request, err error) {
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		if r.Context().Err() == nil {
			rt.Logger.Error("request failed", zap.String("route", r.Pattern), zap.Error(err))
		}
		refusal = &protocol.Error{Code: protocol.CodeUnavailable, Message: "The server cannot reach its storage right now."}
	}
	status, special := statuses[refusal.Code]
	if !special {
		status = http.StatusBadRequest
	}
	writeJSON(w, status, refusal)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the client has gone
}

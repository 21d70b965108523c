package admin

import (
	"cmp"
	_ "embed"
	"errors"
	"html/template"
	"net/http"
	"slices"

	"go.uber.org/zap"

	"parlor/hub"
	"parlor/internal/journal"
	"parlor/protocol"
)

const policy = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

// page lists the loaded rooms, and closes one.
type page struct {
	hub    *hub.Hub
	store  journal.Store
	logger *zap.Logger
}

func (p page) show(w http.ResponseWriter, r *http.Request) {
	stored, err := p.store.Count(r.Context())
	if err != nil {
		p.fail(w, err)
		return
	}
	status := p.hub.Status()
	slices.SortFunc(status.Rooms, func(a, b protocol.RoomSummary) int {
		return cmp.Or(b.Players-a.Players, b.Spectators-a.Spectators, cmp.Compare(a.Code, b.Code))
	})
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", policy)
	w.Header().Set("Cache-Control", "no-store")
	err = pageTemplate.Execute(w, struct {
		hub.Status
		Stored int
	}{status, stored})
	if err != nil {
		p.logger.Warn("operator's page not sent", zap.Error(err))
	}
}

func (p page) closeRoom(w http.ResponseWriter, r *http.Request) {
	code := r.PostFormValue("code")
	if err := p.hub.Delete(r.Context(), code); err != nil {
		p.fail(w, err)
		return
	}
	p.logger.Info("room closed by the operator", zap.String("code", code))
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (p page) fail(w http.ResponseWriter, err error) {
	if refusal, ok := errors.AsType[*protocol.Error](err); ok {
		http.Error(w, refusal.Message, http.StatusNotFound)
		return
	}
	p.logger.Error("operator's request failed", zap.Error(err))
	http.Error(w, "The journal failed: "+err.Error(), http.StatusServiceUnavailable)
}

package web

import (
	"net/http"
	"slices"

	"parlor/protocol"
)

// preview is what a chat app shows for a link.
type preview struct {
	Title, Description string
	// Origin is the lobby's absolute address, ending in a slash.
	Origin string
}

// preview falls back on the lobby's for a room that cannot be found. The page itself says why.
func (rt *routes) preview(r *http.Request) preview {
	p := preview{Title: "Parlor", Description: "Play craps and the prisoner's dilemma with friends, right in your browser.", Origin: rt.origin(r)}
	code := r.PathValue("code")
	if code == "" || rt.checkGuessing(r) != nil {
		return p
	}
	room, err := rt.Hub.Summary(r.Context(), code)
	i := slices.IndexFunc(rt.Catalog.Games, func(info protocol.GameInfo) bool { return info.ID == room.Game })
	if err != nil || i < 0 {
		return p
	}
	p.Title = room.Title
	if name := rt.Catalog.Games[i].Name; room.Code == "" {
		p.Description = "Come and watch " + name + " live, right in your browser."
	} else {
		p.Description = "Pull up a chair and play " + name + " with us, right in your browser."
	}
	return p
}

// origin may believe any X-Forwarded-Proto, because only its sender sees the answer.
func (rt *routes) origin(r *http.Request) string {
	if rt.PublicURL != nil {
		return rt.PublicURL.String() + "/"
	}
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host + "/"
	}
	return "http://" + r.Host + "/"
}

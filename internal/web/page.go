package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// pageData fills the client's index.html.
type pageData struct {
	preview
	// Root leads from the page to the lobby. Being relative, it holds under any prefix.
	Root  string
	Build string
	// ShareURL is the lobby's address for invites, where the browser's own would not do.
	ShareURL string
}

// page serves the lobby, the lab and every room. Fetching it changes nothing.
func (rt *routes) page(w http.ResponseWriter, r *http.Request) {
	data := pageData{Root: "./" + strings.Repeat("../", strings.Count(r.URL.EscapedPath(), "/")-1), Build: rt.Assets.Build}
	data.preview = rt.preview(r)
	if isLocal(r.Host) {
		data.ShareURL = rt.LANURL
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
	_ = rt.Assets.page.Execute(w, data) // fails only if the client has gone
}

// isLocal reports whether an address works on this machine alone.
func isLocal(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	ip, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}

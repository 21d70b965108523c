package web

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"go.uber.org/zap"
	"golang.org/x/time/rate"

	"parlor/protocol"
)

const (
	upgradeSettings = `"proxy_http_version 1.1;", "proxy_set_header Upgrade $http_upgrade;" and "proxy_set_header Connection upgrade;"`

	upgradeAdvice = "A proxy is not passing websockets on. nginx needs " + upgradeSettings + "."
	hostAdvice    = `The page's address is not the Host that the server was given. nginx needs "proxy_set_header Host $http_host;", ` +
		"or the server needs that address in -public-url or -allowed-origins."
	generalAdvice = "The server answers, but its websocket does not open. A firewall may be blocking it, or a proxy: nginx needs " +
		upgradeSettings + "."
)

// warnings throttle the advice in the log, since anyone can provoke it.
type warnings struct{ upgrade, host, proxy rate.Sometimes }

func newWarnings() *warnings {
	return &warnings{
		upgrade: rate.Sometimes{Interval: time.Minute},
		host:    rate.Sometimes{Interval: time.Minute},
		proxy:   rate.Sometimes{Interval: time.Hour},
	}
}

// diagnosis tells a page why its socket will not open, which a browser keeps from it.
func (rt *routes) diagnosis(r *http.Request) (any, error) {
	var advice []string
	if !r.ProtoAtLeast(1, 1) { // no browser speaks HTTP/1.0, but nginx does until told otherwise
		advice = append(advice, upgradeAdvice)
	}
	if !rt.allowsOrigin(r.URL.Query().Get("origin"), r.Host) {
		advice = append(advice, hostAdvice)
	}
	if advice == nil {
		advice = append(advice, generalAdvice)
	}
	return protocol.Diagnosis{Message: strings.Join(advice, " ")}, nil
}

// checkHandshake refuses a page of another site, and logs what a proxy has done to a handshake.
func (rt *routes) checkHandshake(r *http.Request) error {
	if lostUpgrade(r) {
		rt.warnings.upgrade.Do(func() { rt.Logger.Warn(upgradeAdvice) })
	}
	origin := r.Header.Get("Origin")
	if rt.allowsOrigin(origin, r.Host) {
		return nil
	}
	rt.warnings.host.Do(func() { rt.Logger.Warn(hostAdvice, zap.String("origin", origin), zap.String("host", r.Host)) })
	return protocol.CodeBadProtocol.Errorf("No websocket was opened. %s", hostAdvice)
}

// lostUpgrade tells a damaged handshake from a plain request by its key, which proxies leave alone.
func lostUpgrade(r *http.Request) bool {
	whole := r.ProtoAtLeast(1, 1) && r.Header.Get("Upgrade") != "" &&
		strings.Contains(strings.ToLower(r.Header.Get("Connection")), "upgrade")
	return !whole && r.Header.Get("Sec-WebSocket-Key") != ""
}

// allowsOrigin lets in a client that names none, since only browsers must.
func (rt *routes) allowsOrigin(origin, host string) bool {
	if origin == "" || slices.Contains(rt.AllowedOrigins, origin) || rt.PublicURL != nil && origin == originOf(rt.PublicURL) {
		return true
	}
	page, err := url.Parse(origin)
	return err == nil && page.Host != "" && strings.EqualFold(page.Host, host)
}

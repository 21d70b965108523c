// Package web holds the browser client, so that one binary serves it.
package web

import (
	"embed"
	"io/fs"
)

//go:generate go run parlor/internal/cmd/gentypes ../../protocol protocol.d.ts

//go:embed index.html icon.svg *.js canvas core craps dilemma lab league lobby room style
var files embed.FS

// Files is the client, without its tests and type declarations.
var Files fs.FS = files

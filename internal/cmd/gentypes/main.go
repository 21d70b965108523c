// Gentypes writes TypeScript declarations for the JSON of a Go package, so that
// tsc can check the browser client against the protocol.
//
// Usage:
//
//	gentypes PACKAGE_DIR OUTPUT_FILE
package main

import (
	"errors"
	"fmt"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "gentypes:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: gentypes PACKAGE_DIR OUTPUT_FILE")
	}
	declarations, err := generate(os.DirFS(args[0]))
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	return os.WriteFile(args[1], []byte(declarations), 0o644)
}

//go:build !unix

package hub

import "syscall"

// writeNow takes nothing where a socket cannot be written without waiting.
func writeNow(syscall.RawConn, []byte) int { return 0 }

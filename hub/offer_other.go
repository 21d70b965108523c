//go:build !linux

package hub

import "syscall"

// writeNow takes nothing on other systems, where every write gets a goroutine.
func writeNow(syscall.RawConn, []byte) int { return 0 }

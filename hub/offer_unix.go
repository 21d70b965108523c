//go:build unix

package hub

import "syscall"

// writeNow writes what the kernel will take without waiting. Any failure
// counts as taking nothing, and shows when the rest is written.
func writeNow(raw syscall.RawConn, p []byte) (n int) {
	_ = raw.Write(func(fd uintptr) bool {
		n, _ = syscall.Write(int(fd), p)
		return true
	})
	return max(n, 0)
}

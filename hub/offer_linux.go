package hub

import (
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// writeNow writes what the kernel will take without waiting. Any failure
// counts as taking nothing, and shows when the rest is written. The call is
// raw because it cannot block, so the scheduler need not ready another thread.
func writeNow(raw syscall.RawConn, p []byte) (n int) {
	_ = raw.Control(func(fd uintptr) {
		sent, _, errno := unix.RawSyscall6(unix.SYS_SENDTO, fd, uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)), unix.MSG_NOSIGNAL, 0, 0)
		if errno == 0 {
			n = int(sent)
		}
	})
	return n
}

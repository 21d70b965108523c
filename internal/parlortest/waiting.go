package parlortest

import (
	"net"
	"testing"
	"time"
)

// Eventually polls for something that another process does not announce.
func Eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(Patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// FreeAddr returns a loopback address for a program that cannot pick its own.
func FreeAddr(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

//go:build !linux

package hub

import "net"

// openDirect has nothing to offer on other systems, where every write gets a goroutine.
func openDirect(net.Conn) directConn { return nil }

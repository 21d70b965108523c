package main

import (
	"net"
	"time"
)

// loopbackWrite returns the µs that it takes to write one roll's worth of
// bytes to each of many sockets in turn. No server can deliver for less.
func loopbackWrite() (float64, error) {
	const sockets, rounds, size = 5000, 10, 500
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	writers := make([]net.Conn, sockets)
	for i := range writers {
		reader, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			return 0, err
		}
		defer reader.Close()
		if writers[i], err = listener.Accept(); err != nil {
			return 0, err
		}
		defer writers[i].Close()
	}
	frame, start := make([]byte, size), time.Now()
	for range rounds {
		for _, writer := range writers {
			if _, err := writer.Write(frame); err != nil {
				return 0, err
			}
		}
	}
	return time.Since(start).Seconds() * 1e6 / (sockets * rounds), nil
}

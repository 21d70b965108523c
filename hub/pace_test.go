package hub_test

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/parlortest"
	"parlor/protocol"
)

func TestFramesThatMakeNoCommandAreReadAtALimitedPace(t *testing.T) {
	const final, masked = 0x80, 0x80
	frame := func(kind byte, size int) []byte {
		return append([]byte{kind, masked | byte(size), 0, 0, 0, 0}, make([]byte, size)...)
	}
	for name, flood := range map[string]struct{ first, repeated []byte }{
		"pongs":           {frame(final|0xA, 0), frame(final|0xA, 100)},
		"empty fragments": {frame(0x1, 0), frame(0x0, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				server := parlortest.StartInMemory(t)
				p := server.Join(server.Create(craps).Code, "Flo", "")
				began := time.Now()
				_, err := p.Conn.Write(append(flood.first, bytes.Repeat(flood.repeated, 1<<20/len(flood.repeated))...))
				parlortest.Check(t, err)
				// Half of it is the burst, and the rest goes at 64 KiB a second.
				if took := time.Since(began).Round(time.Second); took != 8*time.Second {
					t.Errorf("a mebibyte was read in %v", took)
				}
				server.Join(p.Welcome.Room.Code, "Ada", "").Must(protocol.Sit{})
			})
		})
	}
}

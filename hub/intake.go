package hub

import (
	"io"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// The pace at which a socket is read. It bounds the work for all that the limit
// on commands never sees: control frames, empty fragments, and a flood that goes
// on through the closing handshake.
const (
	readBytesPerSecond = 64 << 10
	readBurstBytes     = 512 << 10
	paceEveryBytes     = 1 << 10
)

// intake reads a connection no faster than its pace, and notes signs of life.
type intake struct {
	conn io.Reader
	// early is what net/http had read past the upgrade request.
	early []byte
	heard atomic.Bool
	// pace is nil when limits are lifted.
	pace *rate.Limiter
	// unpaced counts the bytes read since the pace was last kept.
	unpaced int
}

func (in *intake) Read(p []byte) (int, error) {
	if len(in.early) > 0 {
		n := copy(p, in.early)
		in.early = in.early[n:]
		return n, nil
	}
	n, err := in.conn.Read(p)
	in.heard.Store(true)
	if in.unpaced += n; in.pace != nil && in.unpaced >= paceEveryBytes {
		in.keepPace()
	}
	return n, err
}

func (in *intake) keepPace() {
	time.Sleep(in.pace.ReserveN(time.Now(), in.unpaced).Delay())
	in.unpaced = 0
}

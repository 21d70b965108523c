package game

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"slices"

	"parlor/protocol"
)

// Table is what a room hands to its game. The game must not change it.
type Table struct {
	Seats []protocol.Seat
	// Before is the seats before the change that [Game.Reconcile] is asked
	// about, and otherwise the same as Seats.
	Before []protocol.Seat
	Host   protocol.PlayerID
	Random Random
}

// SeatOf returns the player's seat number, or -1.
func (t Table) SeatOf(player protocol.PlayerID) int {
	if player == "" {
		return -1
	}
	return slices.IndexFunc(t.Seats, func(seat protocol.Seat) bool { return seat.Player == player })
}

// Status returns the player's status, which is empty if they have no seat.
func (t Table) Status(player protocol.PlayerID) protocol.Status {
	if seat := t.SeatOf(player); seat >= 0 {
		return t.Seats[seat].Status
	}
	return ""
}

// RequireSeat refuses a player who has no seat.
func (t Table) RequireSeat(player protocol.PlayerID) error {
	if t.SeatOf(player) < 0 {
		return protocol.CodeNotSeated.Errorf("Take a seat first.")
	}
	return nil
}

// RequireHost refuses anyone but the host.
func (t Table) RequireHost(player protocol.PlayerID) error {
	if player != t.Host {
		return protocol.CodeNotHost.Errorf("Only the host can do that.")
	}
	return nil
}

// Random is the source of a game's hidden choices. Tests use a seeded
// math/rand/v2.ChaCha8.
type Random interface {
	// Read fills p and never fails.
	Read(p []byte) (int, error)
	Uint64() uint64
}

// CryptoRandom draws from crypto/rand.
type CryptoRandom struct{}

func (CryptoRandom) Read(p []byte) (int, error) { return cryptorand.Read(p) }

func (CryptoRandom) Uint64() uint64 {
	var b [8]byte
	cryptorand.Read(b[:])
	return binary.LittleEndian.Uint64(b[:])
}

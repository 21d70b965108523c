// Package roomcode draws and reads the codes that name a room.
package roomcode

import (
	"crypto/rand"
	"strings"
	"unicode"

	"parlor/protocol"
)

// ErrUnknown refuses a well-formed code that no room has.
var ErrUnknown = protocol.CodeNotFound.Errorf("No room has that code. It may be mistyped, or the room may have expired.")

const (
	alphabet    = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // Crockford's base 32
	codeLength  = 6
	watchLength = 16
)

// New draws a code that admits players.
func New() string { return draw(codeLength) }

// NewWatch draws a code that admits spectators alone.
func NewWatch() string { return draw(watchLength) }

// IsWatch reports whether a parsed code is a watch code.
func IsWatch(code string) bool { return len(code) == watchLength }

func draw(length int) string {
	code := make([]byte, length)
	rand.Read(code)
	for i, b := range code {
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(code)
}

// Parse returns the code that someone meant, whatever its case, spaces and dashes.
func Parse(typed string) (string, error) {
	code := strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case unicode.IsSpace(r), unicode.Is(unicode.Dash, r):
			return -1
		case r == 'O':
			return '0'
		case r == 'I', r == 'L':
			return '1'
		}
		return r
	}, typed)
	if len(code) != codeLength && len(code) != watchLength || strings.Trim(code, alphabet) != "" {
		return "", protocol.CodeNotFound.Errorf("That is not a room code. A code has %d letters and digits.", codeLength)
	}
	return code, nil
}

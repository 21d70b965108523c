// Package text cleans what people type for others to read.
package text

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"parlor/protocol"
)

// Name returns a player's name as it will be shown.
func Name(typed string) (string, error) {
	return field{"name", protocol.CodeBadName, protocol.MaxNameLength, 640}.clean(typed)
}

// Title returns a room's title as it will be shown.
func Title(typed string) (string, error) {
	return field{"title", protocol.CodeBadText, protocol.MaxTitleLength, 1280}.clean(typed)
}

// Chat returns a chat message as it will be shown.
func Chat(typed string) (string, error) {
	return field{"message", protocol.CodeBadText, protocol.MaxChatLength, 4096}.clean(typed)
}

type field struct {
	noun      string
	code      protocol.ErrorCode
	maxLength int
	// maxBytes stops one character from carrying thousands of accents.
	maxBytes int
}

func (f field) clean(typed string) (string, error) {
	cleaned := norm.NFC.String(strings.Join(strings.Fields(strings.Map(dropControl, typed)), " "))
	switch length := uniseg.GraphemeClusterCount(cleaned); {
	case !strings.ContainsFunc(cleaned, visible):
		return "", f.code.Errorf("A %s needs at least one visible character.", f.noun)
	case length > f.maxLength:
		return "", f.code.Errorf("A %s has at most %d characters; that one has %d.", f.noun, f.maxLength, length)
	case len(cleaned) > f.maxBytes:
		return "", f.code.Errorf("A %s takes at most %d bytes; that one takes %d.", f.noun, f.maxBytes, len(cleaned))
	}
	return cleaned, nil
}

// dropControl removes what could drive a terminal or reorder neighbouring
// text. Joiners stay, because emoji and Persian need them.
func dropControl(r rune) rune {
	if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
		return -1
	}
	return r
}

func visible(r rune) bool {
	const blankBraille, nullNotehead = '\u2800', '\U0001D159'
	return r != blankBraille && r != nullNotehead &&
		!unicode.In(r, unicode.Z, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}

// Fold returns a key that is equal for names a reader would take for the same.
// It takes accents apart, so that nothing invisible can hide between one and its letter.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if visible(r) || unicode.IsMark(r) && !unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return r
		}
		return -1
	}, cases.Fold().String(norm.NFKD.String(name)))
}

// Distinct returns name, with a number after it if its [Fold] is taken.
func Distinct(name string, taken map[string]bool) string {
	candidate := name
	for n := 2; taken[Fold(candidate)]; n++ {
		candidate = name + " " + strconv.Itoa(n)
	}
	return candidate
}

package wire

import (
	"bytes"
	"strconv"

	"parlor/protocol"
)

// Split takes apart a message that is laid out as [Event] and [Message] write
// one, and reports false for any other layout, valid or not. The message's
// data is a copy, and is checked only for where it ends.
func Split(frame []byte) (message protocol.Message, ok bool) {
	rest, ok := bytes.CutPrefix(frame, []byte(`{"type":"`))
	if !ok {
		return message, false
	}
	message.Type, rest = plainText(rest)
	if id, found := bytes.CutPrefix(rest, []byte(`,"id":"`)); found {
		message.ID, rest = plainText(id)
	}
	if seq, found := bytes.CutPrefix(rest, []byte(`,"seq":`)); found {
		message.Seq, rest = plainNumber(seq)
	}
	rest, found := bytes.CutPrefix(rest, []byte(`,"data":`))
	size := objectSize(rest)
	if !found || size == 0 || string(rest[size:]) != "}" {
		return protocol.Message{}, false
	}
	message.Data = bytes.Clone(rest[:size])
	return message, true
}

// objectSize returns the length of the JSON object that p starts with, or 0.
func objectSize(p []byte) int {
	if !bytes.HasPrefix(p, []byte("{")) {
		return 0
	}
	for i, depth := 0, 0; i < len(p); i++ {
		switch p[i] {
		case '"':
			for i++; i < len(p) && p[i] != '"'; i++ {
				if p[i] == '\\' {
					i++
				}
			}
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// plainText reads up to a closing quote. Its rest is nil unless the text is printable ASCII with no escape, and not empty.
func plainText(p []byte) (text string, rest []byte) {
	for i, c := range p {
		if c == '"' && i > 0 {
			return string(p[:i]), p[i+1:]
		}
		if c < ' ' || c > '~' || c == '\\' || c == '"' {
			break
		}
	}
	return "", nil
}

// plainNumber reads up to a comma. Its rest is nil unless the number is whole and above zero.
func plainNumber(p []byte) (seq protocol.Seq, rest []byte) {
	end := bytes.IndexByte(p, ',')
	if end < 1 || p[0] < '1' {
		return 0, nil
	}
	number, err := strconv.ParseInt(string(p[:end]), 10, 64)
	if err != nil {
		return 0, nil
	}
	return protocol.Seq(number), p[end:]
}

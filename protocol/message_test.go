package protocol_test

import (
	"encoding/json"
	"testing"

	"parlor/protocol"
)

func TestAsReadsOnlyItsOwnType(t *testing.T) {
	for _, tc := range []struct {
		rule, messageType, data, text string
		ok                            bool
	}{
		{"its own type is read", "chat", `{"text":"hi"}`, "hi", true},
		{"unknown fields are ignored", "chat", `{"text":"hi","mood":1}`, "hi", true},
		{"absent data is the zero payload", "chat", ``, "", true},
		{"another type is not read", "chat_posted", `{"text":"hi"}`, "", false},
		{"data of the wrong shape is not read", "chat", `{"text":1}`, "", false},
	} {
		t.Run(tc.rule, func(t *testing.T) {
			chat, ok := protocol.As[protocol.Chat](protocol.Message{Type: tc.messageType, Data: json.RawMessage(tc.data)})
			if chat.Text != tc.text || ok != tc.ok {
				t.Errorf("got %q, %t; want %q, %t", chat.Text, ok, tc.text, tc.ok)
			}
		})
	}
}

func TestOnlyCloseCodesFrom4500To4999AreFinal(t *testing.T) {
	for code, want := range map[protocol.CloseCode]bool{1006: false, 4000: false, 4499: false, 4500: true, 4999: true, 5000: false} {
		if code.Final() != want {
			t.Errorf("CloseCode(%d).Final() = %t", code, !want)
		}
	}
}

package wire_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/wire"
	"parlor/protocol"
)

var commands = wire.NewTypes(protocol.Stand{}, protocol.Chat{}, protocol.CrapsBet{}, protocol.DilemmaStart{})

// read takes a frame the way that a server does.
func read(frame string) (id string, command protocol.Payload, err error) {
	message, err := wire.Parse([]byte(frame))
	if err == nil {
		command, err = commands.Decode(message)
	}
	return message.ID, command, err
}

func wantRefusal(t *testing.T, err error, code protocol.ErrorCode, says string) {
	t.Helper()
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok || refusal.Code != code || !strings.Contains(refusal.Message, says) {
		t.Errorf("got %#v, want %s saying %q", err, code, says)
	}
}

func TestTheEnvelopeIsWhatEncodingJSONWouldWrite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chat := protocol.Chat{Text: rapid.String().Draw(t, "text")}
		id, seq := rapid.String().Draw(t, "id"), protocol.Seq(rapid.Int64Min(1).Draw(t, "seq"))
		same := func(got []byte, message protocol.Message) {
			if want, err := json.Marshal(message); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("got %s, want %s (%v)", got, want, err)
			}
		}
		same(wire.Message(id, chat), protocol.Message{Type: "chat", ID: id, Data: wire.Marshal(chat)})
		same(wire.Event(seq, chat), protocol.Message{Type: "chat", Seq: seq, Data: wire.Marshal(chat)})
	})
}

func TestACommandSurvivesTheRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sentID := rapid.StringN(0, protocol.MaxIDLength, -1).Draw(t, "id")
		sent := protocol.CrapsBet{Spot: rapid.String().Draw(t, "spot"), Amount: protocol.Chips(rapid.Int64().Draw(t, "amount"))}
		if id, command, err := read(string(wire.Message(sentID, sent))); err != nil || id != sentID || command != sent {
			t.Fatalf("got %q, %+v, %v", id, command, err)
		}
	})
}

func TestAbsentDataAndUnknownFieldsAreAccepted(t *testing.T) {
	for _, frame := range []string{
		`{"type":"stand"}`,
		`{"type":"stand","id":null,"data":null}`,
		`{"type":"stand","seq":"any","more":1,"data":{"more":[]}}`,
	} {
		if _, command, err := read(frame); err != nil || command != (protocol.Stand{}) {
			t.Errorf("%s gives %+v, %v", frame, command, err)
		}
	}
}

func TestAnIDIsTextOf1To64Characters(t *testing.T) {
	longest := strings.Repeat("é", protocol.MaxIDLength)
	if id, _, err := read(`{"type":"stand","id":"` + longest + `"}`); err != nil || id != longest {
		t.Errorf("the longest id gives %q, %v", id, err)
	}
	for _, bad := range []string{`""`, `"x` + longest + `"`, `7`, `["a"]`} {
		id, _, err := read(`{"type":"stand","id":` + bad + `}`)
		wantRefusal(t, err, protocol.CodeBadMessage, "An id is text")
		if id != "" {
			t.Errorf("the bad id %s came back as %q", bad, id)
		}
	}
}

func TestARefusalKeepsAnIDThatCouldBeRead(t *testing.T) {
	for _, frame := range []string{
		`{"id":"a"}`,
		`{"type":7,"id":"a"}`,
		`{"type":"chat","data":` + nested(protocol.MaxJSONDepth) + `,"id":"a"}`,
	} {
		if id, _, err := read(frame); err == nil || id != "a" {
			t.Errorf("%s gives id %q and error %v", frame, id, err)
		}
	}
}

func TestAnUnknownTypeIsRefusedAndQuotedBriefly(t *testing.T) {
	_, _, err := read(`{"type":"` + strings.Repeat("x", 1000) + `"}`)
	wantRefusal(t, err, protocol.CodeUnknownCommand, `"`+strings.Repeat("x", 40)+`"`)
}

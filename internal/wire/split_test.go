package wire_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/wire"
	"parlor/protocol"
)

func TestSplitTakesApartWhatWeWrite(t *testing.T) {
	for _, frame := range [][]byte{wire.Event(42, protocol.Chat{Text: "é}"}), wire.Message("k-1", protocol.Ack{Seq: 1}), wire.Message("", protocol.Pong{})} {
		if _, ok := wire.Split(frame); !ok {
			t.Errorf("%s was not split", frame)
		}
	}
}

func TestSplitNeverDisagreesWithADecoder(t *testing.T) {
	choices := [][]string{
		{`{"type":"a"`, `{"type":"a\"b"`, `{"type":""`, `{"type":"é"`},
		{``, `,"id":"k-1"`, `,"id":""`, `,"id":"\u0041"`, `,"id":1`},
		{``, `,"seq":7`, `,"seq":07`, `,"seq":+7`, `,"seq":7.5`, `,"seq":-7`},
		{`,"data":{}`, `,"data":{"a":{"b":"}"}}`, `,"data":{"a":"\"}"}`, `,"data":{"a":"}`, `,"data":null`, `,"data":{},"more":{}`},
		{`}`, `} `, `}}`, ``},
	}
	rapid.Check(t, func(t *rapid.T) {
		var frame strings.Builder
		for _, part := range choices {
			frame.WriteString(rapid.SampledFrom(part).Draw(t, "part"))
		}
		var want protocol.Message
		err := json.Unmarshal([]byte(frame.String()), &want)
		if got, ok := wire.Split([]byte(frame.String())); ok && (err != nil || !reflect.DeepEqual(got, want)) {
			t.Fatalf("%s was split into %+v; a decoder gives %+v, %v", frame.String(), got, want, err)
		}
	})
}

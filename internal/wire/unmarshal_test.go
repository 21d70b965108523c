package wire_test

import (
	"strings"
	"testing"

	"parlor/internal/wire"
	"parlor/protocol"
)

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func TestBadInputIsRefusedInPlainWords(t *testing.T) {
	bet := func(amount string) string { return `{"type":"craps.bet","data":{"amount":` + amount + `}}` }
	for _, tc := range []struct{ input, frame, says string }{
		{"nothing", ``, "not valid JSON"},
		{"a cut-off object", `{"type":"stand"`, "not valid JSON"},
		{"two objects", `{"type":"stand"}{}`, "not valid JSON"},
		{"bytes that are not UTF-8", `{"type":"chat","data":{"text":"` + "\xff" + `"}}`, "not UTF-8"},
		{"a list", `[]`, "Expected a JSON object"},
		{"null", `null`, `needs a "type"`},
		{"data that is not an object", `{"type":"chat","data":"hi"}`, "Expected a JSON object"},
		{"a number for text", `{"type":"chat","data":{"text":1}}`, `"text" must be text.`},
		{"a number for a flag", `{"type":"dilemma.start","data":{"fast":1}}`, `"fast" must be true or false.`},
		{"a flag for a number", bet(`true`), `"amount" must be a whole number.`},
		{"a fraction", bet(`1.5`), `"amount" must be a whole number.`},
		{"a quoted number", bet(`"5"`), `"amount" must be a whole number, without quotes.`},
		{"an exponent", bet(`1e2`), `"amount" must be a whole number in plain digits.`},
		{"a huge number", bet(`9223372036854775808`), "out of range"},
		{"a huge negative number", bet(`-9223372036854775809`), "out of range"},
		{"a tower of brackets", nested(protocol.MaxMessageBytes / 2), "nested at most"},
	} {
		t.Run(tc.input, func(t *testing.T) {
			_, _, err := read(tc.frame)
			wantRefusal(t, err, protocol.CodeBadMessage, tc.says)
		})
	}
}

func TestNestingIsAllowedUpToTheLimit(t *testing.T) {
	if err := wire.Unmarshal([]byte(nested(protocol.MaxJSONDepth)), new(any)); err != nil {
		t.Error(err)
	}
	err := wire.Unmarshal([]byte(nested(protocol.MaxJSONDepth+1)), new(any))
	wantRefusal(t, err, protocol.CodeBadMessage, "nested at most")
}

func TestOnlyOpenBracketsOutsideTextCountAsNesting(t *testing.T) {
	const many = 2 * protocol.MaxJSONDepth
	for _, data := range []string{
		`["\"` + strings.Repeat("[", many) + `"]`,
		`["\\","` + strings.Repeat("{", many) + `"]`,
		`[` + strings.Repeat("{},", many) + `[]]`,
	} {
		if err := wire.Unmarshal([]byte(data), new(any)); err != nil {
			t.Errorf("%s: %v", data, err)
		}
	}
}

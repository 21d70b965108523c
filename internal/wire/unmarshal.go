package wire

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"unicode/utf8"

	"parlor/protocol"
)

// Unmarshal decodes JSON from outside. Its errors are [*protocol.Error]s that
// name the field at fault.
func Unmarshal(data []byte, target any) error {
	if !utf8.Valid(data) {
		return protocol.CodeBadMessage.Errorf("That is not UTF-8 text.")
	}
	err := json.Unmarshal(data, target)
	if tooDeep(data) {
		return protocol.CodeBadMessage.Errorf("JSON may be nested at most %d deep.", protocol.MaxJSONDepth)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return explain(mismatch)
	}
	if err != nil {
		return protocol.CodeBadMessage.Errorf("That is not valid JSON: %v.", err)
	}
	return nil
}

func wellFormed(data []byte) bool { return utf8.Valid(data) && !tooDeep(data) && json.Valid(data) }

func explain(mismatch *json.UnmarshalTypeError) error {
	if mismatch.Field == "" {
		return protocol.CodeBadMessage.Errorf("Expected a JSON object.")
	}
	expected := "an object"
	switch mismatch.Type.Kind() {
	case reflect.Int, reflect.Int64, reflect.Uint64:
		expected = "a whole number"
		number, isNumber := strings.CutPrefix(mismatch.Value, "number ")
		switch {
		case strings.Contains(number, "."):
		case isNumber && strings.ContainsAny(number, "eE"):
			expected += " in plain digits"
		case isNumber:
			expected += ", and that one is out of range"
		case mismatch.Value == "string":
			expected += ", without quotes"
		}
	case reflect.Float64:
		expected = "a number"
	case reflect.String:
		expected = "text"
	case reflect.Bool:
		expected = "true or false"
	case reflect.Slice, reflect.Array:
		expected = "a list"
	}
	return protocol.CodeBadMessage.Errorf("%.40q must be %s.", mismatch.Field, expected)
}

func tooDeep(data []byte) bool {
	depth, inString := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			inString = !inString
		case inString:
			if c == '\\' {
				i++
			}
		case c == '{' || c == '[':
			if depth++; depth > protocol.MaxJSONDepth {
				return true
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return false
}

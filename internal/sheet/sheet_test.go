package sheet

import (
	"strings"
	"testing"
)

func TestACellOpensIntactAndNeverRuns(t *testing.T) {
	for cell, want := range map[any]string{
		"Zoë":           "Zoë",
		`Lee, "Al"`:     `"Lee, ""Al"""`,
		"Mary-Jo; a=b":  "Mary-Jo; a=b",
		-1:              "-1",
		true:            "true",
		"=1+1":          "'=1+1",
		"+1":            "'+1",
		"-1":            "'-1",
		"@SUM(A1)":      "'@SUM(A1)",
		"＝1":            "'＝1",
		"＋1":            "'＋1",
		"－1":            "'－1",
		"＠A1":           "'＠A1",
		"\tx":           "'\tx",
		"\rx":           `"'x"`,
		" =1":           "' =1",
		"semicolon;=A1": "semicolon;'=A1",
	} {
		var out strings.Builder
		w := NewWriter(&out)
		if err := w.Row(cell); err != nil {
			t.Fatal(err)
		}
		if err := w.Flush(); err != nil {
			t.Fatal(err)
		}
		if got := out.String(); got != "\xEF\xBB\xBF"+want+"\r\n" {
			t.Errorf("%q is written as %q, want %q", cell, got, want)
		}
	}
}

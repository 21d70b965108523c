package age

import (
	"testing"
	"time"
)

func TestReadsWhatPeopleType(t *testing.T) {
	for typed, want := range map[string]time.Duration{
		"0": 0, "0s": 0, "Never": 0, "90d": 90 * day, " 90 Days ": 90 * day, "12h": 12 * time.Hour, "1.5d": 36 * time.Hour,
		"2160h0m0s": 90 * day, "1 week 1 day": 8 * day, "6 months": 180 * day, "30s": 30 * time.Second,
	} {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %v", typed, got, err, want)
		}
	}
}

func TestGuessesAtNothing(t *testing.T) {
	for _, typed := range []string{"", "90", "-1d", "d", "5ms", "1d12", "3 fortnights", "1,5d", "999y"} {
		if got, err := Parse(typed); err == nil {
			t.Errorf("Parse(%q) = %v", typed, got)
		}
	}
}

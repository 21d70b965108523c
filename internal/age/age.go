// Package age reads a long span of time as people type it.
package age

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const day = 24 * time.Hour

var units = map[string]time.Duration{
	"s": time.Second, "sec": time.Second, "second": time.Second,
	"m": time.Minute, "min": time.Minute, "minute": time.Minute,
	"h": time.Hour, "hr": time.Hour, "hour": time.Hour,
	"d": day, "day": day,
	"w": 7 * day, "week": 7 * day,
	"mo": 30 * day, "month": 30 * day,
	"y": 365 * day, "year": 365 * day,
}

var (
	term = regexp.MustCompile(`^(\d*\.?\d+) *([a-z]+) *`)

	errUnreadable = errors.New("give a number and its unit, such as 90d or 12h, or 0 for never")
	errTooLong    = errors.New("that is centuries; give 0 for never")
)

// Parse reads the likes of "90d", "2 weeks" and "1h30m". "0" and "never" are zero.
func Parse(typed string) (time.Duration, error) {
	rest := strings.ToLower(strings.TrimSpace(typed))
	if rest == "0" || rest == "never" {
		return 0, nil
	}
	var total float64
	for {
		match := term.FindStringSubmatch(rest)
		if match == nil {
			return 0, errUnreadable
		}
		name := match[2]
		if len(name) > len("ms") { // which is not the plural of m
			name = strings.TrimSuffix(name, "s")
		}
		count, err := strconv.ParseFloat(match[1], 64)
		if err != nil || units[name] == 0 {
			return 0, errUnreadable
		}
		if total += count * float64(units[name]); total >= math.MaxInt64 {
			return 0, errTooLong
		}
		if rest = rest[len(match[0]):]; rest == "" {
			return time.Duration(total), nil
		}
	}
}

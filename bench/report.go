package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
)

// column is a server at one size of the workloads.
type column struct {
	server  string
	percent int
}

// results holds every run's figure, by measure and then column.
type results map[string]map[column][]float64

func (r results) add(t trial, measured figures) {
	for measure, value := range measured {
		if r[measure] == nil {
			r[measure] = map[column][]float64{}
		}
		at := column{t.server, t.percent}
		r[measure][at] = append(r[measure][at], value)
	}
}

// median is NaN for what was not measured.
func (r results) median(measure string, at column) float64 {
	values := slices.Sorted(slices.Values(r[measure][at]))
	if len(values) == 0 {
		return math.NaN()
	}
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

type target struct {
	measure, server string
	ratio           float64
	moreIsBetter    bool
}

var targets = []target{
	{pacedCPU, inMemory, 0.9, false},
	{flatOut, onSQLite, 1, true},
	{idleMemory, onSQLite, 0.7, false},
	{idleCPU, onSQLite, 0.1, false},
	{deliveryCPU, onSQLite, 0.9, false},
}

func (r results) compare(t target) (ours, theirs float64) {
	return r.median(t.measure, column{t.server, 100}), r.median(t.measure, column{colyseus, 100})
}

func (r results) print(out io.Writer) {
	fmt.Fprint(out, "| measure | journal | Parlor | Colyseus | ratio | target | met |\n| --- | --- | --: | --: | --: | --: | --- |\n")
	for _, t := range targets {
		ours, theirs := r.compare(t)
		bound, met := "≤", ours/theirs <= t.ratio
		if t.moreIsBetter {
			bound, met = "≥", ours/theirs >= t.ratio
		}
		fmt.Fprintf(out, "| %s | %s | %s | %s | %.2f× | %s %v× | %s |\n", t.measure, t.server[len("Parlor, "):],
			format(ours), format(theirs), ours/theirs, bound, t.ratio, map[bool]string{true: "yes", false: "no"}[met])
	}

	fmt.Fprint(out, "\n| measure | Colyseus | memory | SQLite | memory, a tenth | SQLite, a tenth |\n| --- | --: | --: | --: | --: | --: |\n")
	for _, measure := range slices.Sorted(maps.Keys(r)) {
		if measure == floorCPU {
			continue
		}
		fmt.Fprintf(out, "| %s |", measure)
		for _, at := range []column{{colyseus, 100}, {inMemory, 100}, {onSQLite, 100}, {inMemory, 10}, {onSQLite, 10}} {
			fmt.Fprintf(out, " %s |", format(r.median(measure, at)))
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "\nA bare loopback write took %s µs.\n", format(r.median(floorCPU, column{})))
}

// format keeps three significant digits.
func format(value float64) string {
	if math.IsNaN(value) {
		return ""
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 3, 64), 64) // our own digits
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// chart draws a pair of bars for each target.
func (r results) chart() []byte {
	const rowHeight, longestBar = 68, 420
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="%d" font-family="sans-serif" font-size="13">`+
		`<title>Parlor beside Colyseus</title><rect width="100%%" height="100%%" fill="#fff"/>`, rowHeight*len(targets)+12)
	for row, t := range targets {
		ours, theirs := r.compare(t)
		y, better := 22+row*rowHeight, map[bool]string{true: "more", false: "less"}[t.moreIsBetter]
		fmt.Fprintf(&svg, "\n"+`<text x="12" y="%d" font-weight="bold">%s (%s is better)</text>`, y, t.measure, better)
		bar := func(y int, name, colour string, value float64) {
			width := longestBar * value / max(ours, theirs)
			fmt.Fprintf(&svg, `<text x="12" y="%d">%s</text><rect x="110" y="%d" width="%.0f" height="15" fill="%s"/><text x="%.0f" y="%[1]d">%[7]s</text>`,
				y+12, name, y, width, colour, 116+width, format(value))
		}
		bar(y+8, t.server, "#009966", ours)
		bar(y+27, colyseus, "#999", theirs)
	}
	svg.WriteString("\n</svg>\n")
	return svg.Bytes()
}

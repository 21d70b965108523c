package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
)

// charted are the measures that lead the report.
var charted = []string{pacedCPU, flatOut, deliveryCPU, idleMemory, idleCPU}

// results holds every run's figure, by measure and then server.
type results map[string]map[string][]float64

func (r results) add(server string, measured figures) {
	for measure, value := range measured {
		if r[measure] == nil {
			r[measure] = map[string][]float64{}
		}
		r[measure][server] = append(r[measure][server], value)
	}
}

// median is NaN for what was not measured.
func (r results) median(measure, server string) float64 {
	values := slices.Sorted(slices.Values(r[measure][server]))
	if len(values) == 0 {
		return math.NaN()
	}
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// print writes the section "Figures" of docs/performance.md.
func (r results) print(out io.Writer, machine string) {
	leading := append(slices.Clone(charted), diskBytes)
	rest := slices.DeleteFunc(slices.Sorted(maps.Keys(r)), func(measure string) bool {
		return measure == floorCPU || slices.Contains(leading, measure)
	})
	r.printMeasures(out, leading)
	r.printMeasures(out, rest)
	fmt.Fprintf(out, "The machine: %s. A bare loopback write took %s µs.",
		machine, format(r.median(floorCPU, noServer)))
	if r[flatOut] != nil {
		var spreads []string
		for _, server := range allServers {
			each := r[flatOut][server]
			spreads = append(spreads, fmt.Sprintf("%s to %s (%s)", format(slices.Min(each)), format(slices.Max(each)), server))
		}
		fmt.Fprintf(out, " Flat out, the runs span %s.", strings.Join(spreads, ", "))
	}
	fmt.Fprintln(out)
}

// printMeasures writes a table of those that were taken, if any were.
func (r results) printMeasures(out io.Writer, measures []string) {
	rows := [][]string{append([]string{"measure"}, allServers...)}
	for _, measure := range measures {
		if r[measure] == nil {
			continue
		}
		row := []string{measure}
		for _, server := range allServers {
			row = append(row, format(r.median(measure, server)))
		}
		rows = append(rows, row)
	}
	if len(rows) > 1 {
		printTable(out, rows)
		fmt.Fprintln(out)
	}
}

// printTable writes a heading and rows of a label and numbers, as the docs' formatter would.
func printTable(out io.Writer, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	rule := []string{strings.Repeat("-", widths[0])}
	for _, width := range widths[1:] {
		rule = append(rule, strings.Repeat("-", width-1)+":")
	}
	for _, row := range slices.Insert(rows, 1, rule) {
		fmt.Fprintf(out, "| %-*s |", widths[0], row[0])
		for i := 1; i < len(row); i++ {
			fmt.Fprintf(out, " %*s |", widths[i], row[i])
		}
		fmt.Fprintln(out)
	}
}

// format keeps three significant digits.
func format(value float64) string {
	if math.IsNaN(value) {
		return ""
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 3, 64), 64) // our own digits
	return humanize.Commaf(rounded)
}

// chart draws a bar for each server under each of the charted measures.
func (r results) chart() []byte {
	const rowHeight, barHeight, longestBar = 87, 19, 400
	colours := map[string]string{parlor: "#009966", onNode: "#999", onBun: "#666"}
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="%d" font-family="sans-serif" font-size="13">`+
		`<title>Parlor beside Colyseus</title><rect width="100%%" height="100%%" fill="#fff"/>`, rowHeight*len(charted)+12)
	for row, measure := range charted {
		top, better, most := 22+row*rowHeight, "less", 0.0
		if measure == flatOut {
			better = "more"
		}
		for _, server := range allServers {
			most = max(most, r.median(measure, server))
		}
		fmt.Fprintf(&svg, "\n"+`<text x="12" y="%d" font-weight="bold">%s (%s is better)</text>`, top, measure, better)
		for i, server := range allServers {
			value := r.median(measure, server)
			y, width := top+8+i*barHeight, longestBar*value/most
			fmt.Fprintf(&svg, `<text x="12" y="%d">%s</text><rect x="124" y="%d" width="%.0f" height="15" fill="%s"/><text x="%.0f" y="%[1]d">%[7]s</text>`,
				y+12, server, y, width, colours[server], 130+width, format(value))
		}
	}
	svg.WriteString("\n</svg>\n")
	return svg.Bytes()
}

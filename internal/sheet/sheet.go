// Package sheet writes CSV that a spreadsheet opens intact and never runs.
package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
)

// byteOrderMark tells Excel that the file is UTF-8.
const byteOrderMark = "\uFEFF"

// formulaStart finds where a spreadsheet would begin a formula. That includes
// after a semicolon, which ends a cell in many locales.
var formulaStart = regexp.MustCompile(`(^|;)([\t\r\n]|[\s\pZ"]*[-=+@－＝＋＠])`)

// Writer writes rows. The caller must call [Writer.Flush] after the last.
type Writer struct {
	out     io.Writer
	csv     *csv.Writer
	started bool
}

// NewWriter returns a writer that writes nothing before its first row.
func NewWriter(out io.Writer) *Writer {
	w := &Writer{out: out, csv: csv.NewWriter(out)}
	w.csv.UseCRLF = true
	return w
}

// Row writes one row. A string that could run as a formula gets an apostrophe
// before it. Other values are printed as they are, so -1 stays a number.
func (w *Writer) Row(cells ...any) error {
	if !w.started {
		w.started = true
		if _, err := io.WriteString(w.out, byteOrderMark); err != nil {
			return err
		}
	}
	record := make([]string, len(cells))
	for i, cell := range cells {
		if text, ok := cell.(string); ok {
			record[i] = formulaStart.ReplaceAllString(text, "$1'$2")
		} else {
			record[i] = fmt.Sprint(cell)
		}
	}
	return w.csv.Write(record)
}

// Started reports whether any output may have been written.
func (w *Writer) Started() bool { return w.started }

// Flush writes the rows that are still buffered.
func (w *Writer) Flush() error {
	w.csv.Flush()
	return w.csv.Error()
}

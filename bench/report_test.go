package main

import (
	"strings"
	"testing"
)

func TestTheReportGivesMediansOfWhatWasMeasured(t *testing.T) {
	all := results{}
	for _, perSecond := range []float64{9000, 12345, 30000} {
		all.add(parlor, figures{flatOut: perSecond, diskBytes: 150.04})
		all.add(onNode, figures{flatOut: 20000})
		all.add(onBun, figures{flatOut: 30000})
		all.add(noServer, figures{floorCPU: 5})
	}
	var report strings.Builder
	all.print(&report, "this one")
	const want = `| measure                        | Parlor | Colyseus, Node | Colyseus, Bun |
| ------------------------------ | -----: | -------------: | ------------: |
| flat out: moves per CPU second | 12,300 |         20,000 |        30,000 |
| disk: bytes per move           |    150 |                |               |

The machine: this one. A bare loopback write took 5 µs. ` +
		"Flat out, the runs span 9,000 to 30,000 (Parlor), 20,000 to 20,000 (Colyseus, Node), 30,000 to 30,000 (Colyseus, Bun).\n"
	if report.String() != want {
		t.Errorf("the report is\n%s\nwant\n%s", &report, want)
	}
}

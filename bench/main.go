// Command bench measures Parlor beside Colyseus, and prints the tables of
// docs/performance.md. It needs Linux and two cores; make bench runs it.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"time"
)

// trialTimeout bounds one server's run of one workload.
const trialTimeout = 4 * time.Minute

var (
	binary = flag.String("gameserver", "bin/gameserver", "the Parlor `binary`")
	core   = flag.String("core", "0", "the core for the servers; pin this program to another")
	runs   = flag.Int("runs", 3, "how many runs to take the median of")
	only   = flag.String("only", "", "run only the trials whose names match this `pattern`")
	chart  = flag.String("chart", "", "write a chart to this SVG `file`")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	all := results{}
	for run := range *runs {
		for _, t := range trials() {
			if !wanted.MatchString(t.name()) {
				continue
			}
			measured, err := t.run(ctx)
			if err != nil {
				return fmt.Errorf("%s: %w", t.name(), err)
			}
			log.Printf("run %d, %s: %v", run+1, t.name(), measured)
			all.add(t, measured)
		}
		floor, err := loopbackWrite()
		if err != nil {
			return err
		}
		all.add(trial{}, figures{floorCPU: floor})
	}
	all.print(os.Stdout)
	if *chart == "" {
		return nil
	}
	return os.WriteFile(*chart, all.chart(), 0o644)
}

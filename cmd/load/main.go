// Command load plays classic craps in many rooms of a Parlor server of your
// own, for a set time, and reports how long moves took.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"

	"parlor/internal/load"
)

// patience is how long setting up and finishing may take, beyond the play itself.
const patience = 5 * time.Minute

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run() error {
	rooms := flag.Int("rooms", 50, "rooms to play in")
	players := flag.Int("players", 4, "players in each room, from 1 to 8")
	spectators := flag.Int("spectators", 0, "spectators in each room")
	rate := flag.Int("rate", 200, "moves a second over all rooms; 0 is flat out")
	duration := flag.Duration("duration", 10*time.Second, "how long to play")
	flag.Parse()
	switch {
	case flag.NArg() == 0:
		return errors.New("usage: load [flags] URL…, for a server started with -no-limits; -h lists the flags")
	case *rooms < 1 || *players < 1 || *players > 8 || *spectators < 0 || *rate < 0 || *duration <= 0:
		return errors.New("-rooms and -duration must be above 0, -players from 1 to 8, and -spectators and -rate not below 0")
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, *duration+patience)
	defer cancel()
	tables, err := load.Open(ctx, load.Parlor(flag.Args()), *rooms, *players, *spectators)
	defer tables.Drop()
	if err != nil {
		return err
	}
	start := time.Now()
	moves, err := tables.Play(ctx, *rate, *duration)
	if err != nil {
		return err
	}
	fmt.Printf("%d moves, %.0f a second, p50 %v, p99 %v\n", len(moves), float64(len(moves))/time.Since(start).Seconds(),
		moves.Percentile(50).Round(time.Microsecond), moves.Percentile(99).Round(time.Microsecond))
	return nil
}

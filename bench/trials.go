package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"parlor/internal/load"
)

const (
	warmUp   = 2 * time.Second
	playTime = 5 * time.Second
	// idleTime is one whole turn of Parlor's heartbeat.
	idleTime = 30 * time.Second
)

// What a trial measures.
const (
	pacedCPU    = "paced: CPU per move, µs"
	flatOut     = "flat out: moves per CPU second"
	idleMemory  = "idle: memory per connection, KiB"
	idleCPU     = "idle: CPU, % of a core"
	rejoinTime  = "rejoin of all: seconds"
	rejoinCPU   = "rejoin of all: CPU per connection, µs"
	deliveryCPU = "crowd: CPU per delivery, µs"
	floorCPU    = "a bare loopback write: CPU, µs"
)

type figures map[string]float64

// trial is one workload on one fresh server.
type trial struct {
	workload string
	server   string
	// percent scales the workload's size.
	percent int
}

func (t trial) name() string { return fmt.Sprintf("%s %d%% %s", t.workload, t.percent, t.server) }

var workloads = map[string]func(context.Context, *process, func(int) int, figures) error{
	"rooms": busyRooms, "idle": idleRooms, "crowd": crowd,
}

// trials puts the servers next to each other, so that a change in the machine meets them alike.
func trials() []trial {
	return []trial{
		{"rooms", colyseus, 100}, {"rooms", inMemory, 100}, {"rooms", onSQLite, 100}, {"rooms", inMemory, 10}, {"rooms", onSQLite, 10},
		{"idle", colyseus, 100}, {"idle", onSQLite, 100}, {"idle", onSQLite, 10},
		{"crowd", colyseus, 100}, {"crowd", inMemory, 100}, {"crowd", onSQLite, 100}, {"crowd", onSQLite, 10},
	}
}

func (t trial) run(ctx context.Context) (figures, error) {
	ctx, cancel := context.WithTimeout(ctx, trialTimeout)
	defer cancel()
	server, err := start(ctx, t.server)
	if err != nil {
		return nil, err
	}
	measured := figures{}
	err = workloads[t.workload](ctx, server, func(n int) int { return n * t.percent / 100 }, measured)
	return measured, errors.Join(err, server.stop())
}

func busyRooms(ctx context.Context, server *process, scale func(int) int, measured figures) error {
	tables, err := load.Open(ctx, server, scale(500), 4, 0)
	defer tables.Drop()
	if err != nil {
		return err
	}
	// Flat out first, so that Node's compiler has settled before anything is counted.
	if _, err := tables.Play(ctx, 0, warmUp); err != nil {
		return err
	}
	if measured[pacedCPU], err = play(ctx, server, tables, "paced", scale(2000), measured); err != nil {
		return err
	}
	perMove, err := play(ctx, server, tables, "flat out", 0, measured)
	measured[flatOut] = 1e6 / perMove
	return err
}

func crowd(ctx context.Context, server *process, scale func(int) int, measured figures) error {
	spectators := scale(5000)
	tables, err := load.Open(ctx, server, 1, 1, spectators)
	defer tables.Drop()
	if err != nil {
		return err
	}
	if _, err := tables.Play(ctx, 0, warmUp); err != nil {
		return err
	}
	perMove, err := play(ctx, server, tables, "crowd", 10, measured)
	measured[deliveryCPU] = perMove / float64(spectators+1)
	return err
}

// play records the latencies under a label, and returns the server's CPU for each move in µs.
func play(ctx context.Context, server *process, tables load.Tables, label string, rate int, measured figures) (float64, error) {
	before := server.CPU()
	moves, err := tables.Play(ctx, rate, playTime)
	spent := server.CPU() - before
	for _, percent := range []int{50, 99} {
		measured[fmt.Sprintf("%s: p%d, ms", label, percent)] = moves.Percentile(percent).Seconds() * 1e3
	}
	return spent.Seconds() * 1e6 / float64(len(moves)), err
}

func idleRooms(ctx context.Context, server *process, scale func(int) int, measured figures) error {
	const players = 4
	rooms, empty := scale(2500), server.ResidentKiB()
	connections := float64(rooms * players)
	tables, err := load.Open(ctx, server, rooms, players, 0)
	defer tables.Drop()
	if err != nil {
		return err
	}
	time.Sleep(warmUp)
	before := server.CPU()
	time.Sleep(idleTime)
	measured[idleCPU] = 100 * (server.CPU() - before).Seconds() / idleTime.Seconds()
	measured[idleMemory] = (server.ResidentKiB() - empty) / connections

	tables.Drop()
	time.Sleep(warmUp)
	before = server.CPU()
	took, err := tables.Rejoin(ctx)
	measured[rejoinTime], measured[rejoinCPU] = took.Seconds(), (server.CPU()-before).Seconds()*1e6/connections
	return err
}

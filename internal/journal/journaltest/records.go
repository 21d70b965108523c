package journaltest

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"parlor/internal/journal"
	"parlor/protocol"
)

func readsFromTheNextEvent(t *testing.T, store journal.Store) {
	log := create(t, store, 1)
	all := []journal.Record{record(0, 1), record(1, 4), record(4, 5)}
	must(t, log.Append(t.Context(), all[1]))
	must(t, log.Append(t.Context(), all[2]))
	for _, tc := range []struct {
		after protocol.Seq
		limit int
		want  []journal.Record
	}{
		{-1, 10, all},
		{0, 10, all},
		{0, 2, all[:2]},
		{1, 10, all[1:]},
		{3, 1, all[1:2]},
		{4, 10, all[2:]},
		{5, 10, nil},
		{math.MaxInt64, 10, nil},
	} {
		got, err := log.Read(t.Context(), tc.after, tc.limit)
		must(t, err)
		wantEqual(t, fmt.Sprintf("%d records after event %d", tc.limit, tc.after), got, tc.want)
	}
}

func appendStartsAtTheHead(t *testing.T, store journal.Store) {
	log := create(t, store, 1)
	must(t, log.Append(t.Context(), record(1, 4)))
	for _, after := range []protocol.Seq{0, 1, 2, 5} {
		wantError(t, log.Append(t.Context(), record(after, 9)), journal.ErrConflict)
	}
	wantEqual(t, "head", log.Head(), 4)
	wantEqual(t, "head on reopening", reopen(t, store, 1).Head(), 4)
	wantRecords(t, log, record(0, 1), record(1, 4))
}

func staleHandleIsFenced(t *testing.T, store journal.Store) {
	log, stale := create(t, store, 1), reopen(t, store, 1)
	must(t, log.Append(t.Context(), record(1, 3)))
	wantError(t, stale.Append(t.Context(), record(1, 2)), journal.ErrConflict)
	wantError(t, stale.Append(t.Context(), record(3, 4)), journal.ErrConflict)
	wantEqual(t, "stale head", stale.Head(), 1)

	must(t, reopen(t, store, 1).Append(t.Context(), record(3, 5)))
	wantRecords(t, stale, record(0, 1), record(1, 3), record(3, 5))
}

func oneRacerWins(t *testing.T, store journal.Store) {
	logs := []journal.Log{create(t, store, 1)}
	for range 15 {
		logs = append(logs, reopen(t, store, 1))
	}
	entry := func(racer int) journal.Record { return record(1, protocol.Seq(2+racer)) }
	errs := inParallel(logs, func(racer int, log journal.Log) error { return log.Append(t.Context(), entry(racer)) })

	winner := slices.Index(errs, nil)
	if winner < 0 {
		t.Fatalf("nobody won: %v", errs)
	}
	for _, err := range slices.Delete(errs, winner, winner+1) {
		wantError(t, err, journal.ErrConflict)
	}
	wantRecords(t, logs[0], record(0, 1), entry(winner))
}

func roomsStayApart(t *testing.T, store journal.Store) {
	var logs []journal.Log
	written := make([][]journal.Record, 8)
	for room := range written {
		logs = append(logs, create(t, store, room))
		written[room] = []journal.Record{record(0, 1)}
	}
	errs := inParallel(logs, func(room int, log journal.Log) error {
		for range 10 {
			next := record(log.Head(), log.Head()+1+protocol.Seq(room))
			if err := log.Append(t.Context(), next); err != nil {
				return err
			}
			written[room] = append(written[room], next)
		}
		return nil
	})
	must(t, errors.Join(errs...))
	for room, log := range logs {
		wantRecords(t, log, written[room]...)
	}
}

func bytesAreCopied(t *testing.T, store journal.Store) {
	log, appended := create(t, store, 1), record(1, 2)
	must(t, log.Append(t.Context(), appended))
	clear(appended.Data)
	read, err := log.Read(t.Context(), 0, 1)
	must(t, err)
	clear(read[0].Data)
	wantRecords(t, log, record(0, 1), record(1, 2))

	saved := snapshot(2, "state")
	must(t, log.SaveSnapshot(t.Context(), saved))
	clear(saved.Data)
	loaded, err := log.Snapshot(t.Context(), 2)
	must(t, err)
	clear(loaded.Data)
	wantSnapshot(t, log, 2, snapshot(2, "state"))
}

func cancelledAppendStoresNothing(t *testing.T, store journal.Store) {
	log := create(t, store, 1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, log.Append(ctx, record(1, 2)), context.Canceled)
	must(t, log.Append(t.Context(), record(1, 3)))
	wantRecords(t, log, record(0, 1), record(1, 3))
}

func inParallel(logs []journal.Log, work func(int, journal.Log) error) []error {
	errs := make([]error, len(logs))
	var workers sync.WaitGroup
	for i, log := range logs {
		workers.Go(func() { errs[i] = work(i, log) })
	}
	workers.Wait()
	return errs
}

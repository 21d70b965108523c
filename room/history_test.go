package room_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"parlor/internal/journal"
	"parlor/protocol"
	"parlor/room"
)

// tamperedLog changes what is read, and counts the records.
type tamperedLog struct {
	journal.Log
	snapshot, record func([]byte) []byte
	read             int
}

func (l *tamperedLog) Snapshot(ctx context.Context, at protocol.Seq) (journal.Snapshot, error) {
	saved, err := l.Log.Snapshot(ctx, at)
	if l.snapshot != nil {
		saved.Data = l.snapshot(saved.Data)
	}
	return saved, err
}

func (l *tamperedLog) Read(ctx context.Context, after protocol.Seq, limit int) ([]journal.Record, error) {
	records, err := l.Log.Read(ctx, after, limit)
	l.read += len(records)
	for i := 0; i < len(records) && l.record != nil; i++ {
		records[i].Data = l.record(records[i].Data)
	}
	return records, err
}

func (w *world) loadFrom(log *tamperedLog) error {
	w.room.Stop(protocol.CloseRestarting, "")
	log.Log = w.open()
	loaded, err := room.Load(w.t.Context(), w.config, log)
	if err == nil {
		w.room = loaded
	}
	return err
}

func replacing(old, with string) func([]byte) []byte {
	return func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(old), []byte(with)) }
}

func (c *conn) fidget(events int) {
	for range events {
		c.do(protocol.Rename{Name: "Bob"})
	}
}

func TestASnapshotGivesTheSameRoomAsAFullReplayForFewerReads(t *testing.T) {
	for kind, begin := range map[string]func(*world) (a, b *conn){"craps": (*world).pointSet, "dilemma": (*world).cardDown} {
		play(t, kind, untimed, func(w *world) {
			a, b := begin(w)
			chat := w.command(protocol.Chat{Text: "Hello"})
			ack := a.send(chat)
			b.fidget(260)
			want := w.join(ada).welcome()
			quick, full := &tamperedLog{}, &tamperedLog{snapshot: func([]byte) []byte { return nil }}
			for _, log := range []*tamperedLog{quick, full} {
				w.must(w.loadFrom(log))
				w.join(bob)
				a = w.join(ada)
				w.equal("state and old ack", []any{a.welcome(), a.send(chat)}, []any{want, ack})
			}
			w.equal("records read with the snapshot", quick.read, w.head()-256)
		})
	}
}

func TestADamagedSnapshotIsIgnored(t *testing.T) {
	play(t, "craps", untimed, func(w *world) {
		_, b := w.pointSet()
		b.fidget(260)
		want := w.look()
		for name, damage := range map[string]func([]byte) []byte{
			"cut short":     func(data []byte) []byte { return data[:len(data)/2] },
			"one byte long": func(data []byte) []byte { return data[:1] },
			"a wrong digit": replacing(`"chips":90`, `"chips":98`),
			"a wrong key":   replacing(`"point"`, `"paint"`),
		} {
			w.must(w.loadFrom(&tamperedLog{snapshot: damage}))
			got := w.look()
			w.equal(name, []any{got.Room, got.Game}, []any{want.Room, want.Game})
		}
	})
}

func TestARoomWithADamagedRecordDoesNotLoad(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		w.pointSet()
		for name, damage := range map[string]func([]byte) []byte{
			"cut short":        func(data []byte) []byte { return data[:len(data)/2] },
			"a newer format":   replacing(`"v":1`, `"v":2`),
			"an unknown event": replacing(`craps.rolled`, `craps.tilted`),
			"no such seat":     replacing(`"seat":1`, `"seat":9`),
		} {
			err := w.loadFrom(&tamperedLog{record: damage})
			if _, refusal := errors.AsType[*protocol.Error](err); err == nil || refusal {
				w.t.Errorf("%s: loading gives %#v, want a fault", name, err)
			}
		}
	})
}

func TestHistoryComesInPagesOfEventsAsTheyWereBroadcast(t *testing.T) {
	play(t, "craps", untimed, func(w *world) {
		watcher := w.watch(cat)
		_, b := w.pointSet()
		b.fidget(500)
		const middleOfARecord = 3
		first := w.history(middleOfARecord)
		second := w.history(middleOfARecord + protocol.Seq(len(first.Events)))
		w.equal("more", []bool{first.More, second.More}, []bool{true, false})
		w.equal("events", slices.Concat(first.Events, second.Events), watcher.events()[1:])
	})
}

func TestHistoryMayBeAskedForFromAnyNumber(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		w.pointSet()
		w.equal("before the first event", w.history(math.MinInt64), w.history(0))
		w.equal("after the last", w.history(math.MaxInt64), protocol.EventPage{Events: []protocol.Message{}})
	})
}

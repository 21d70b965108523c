// Package memory is a journal that lasts as long as the process.
package memory

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"parlor/internal/journal"
	"parlor/protocol"
)

// Store implements [journal.Store].
type Store struct {
	mu     sync.Mutex
	byCode map[string]*room
	rooms  []*room // oldest first
}

type room struct {
	journal.Entry
	records   []journal.Record
	snapshots []journal.Snapshot
}

func (r *room) head() protocol.Seq { return r.records[len(r.records)-1].Last }

func (r *room) add(record journal.Record) {
	if record.Listing != nil {
		r.Listing, record.Listing = *record.Listing, nil
	}
	r.records = append(r.records, record)
}

// findSnapshot returns where a snapshot at seq is or would go.
func (r *room) findSnapshot(seq protocol.Seq) (int, bool) {
	return slices.BinarySearchFunc(r.snapshots, seq, func(s journal.Snapshot, seq protocol.Seq) int {
		return cmp.Compare(s.Seq, seq)
	})
}

// New returns an empty store.
func New() *Store { return &Store{byCode: map[string]*room{}} }

func (s *Store) Create(_ context.Context, codes journal.Codes, first journal.Record) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byCode[codes.Code] != nil || s.byCode[codes.Watch] != nil {
		return journal.ErrExists
	}
	r := &room{Entry: journal.Entry{Codes: codes}}
	r.add(first)
	s.byCode[codes.Code], s.byCode[codes.Watch] = r, r
	s.rooms = append(s.rooms, r)
	return nil
}

func (s *Store) Open(_ context.Context, code string) (journal.Log, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.byCode[code]
	if r == nil {
		return nil, journal.ErrNotFound
	}
	return &log{store: s, room: r, head: r.head()}, nil
}

func (s *Store) Public(_ context.Context, limit int) ([]journal.Entry, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var entries []journal.Entry
	for _, r := range slices.Backward(s.rooms) {
		if r.Public && len(entries) < limit {
			entries = append(entries, r.Entry)
		}
	}
	return entries, nil
}

func (s *Store) Check(context.Context) error { return nil }

func (s *Store) Close() error { return nil }

type log struct {
	store *Store
	room  *room
	head  protocol.Seq
}

func (l *log) Codes() journal.Codes { return l.room.Codes }

func (l *log) Head() protocol.Seq { return l.head }

func (l *log) Append(_ context.Context, record journal.Record) error {
	l.store.mu.Lock()
	defer l.store.mu.Unlock()
	if record.After != l.head || l.head != l.room.head() {
		return journal.ErrConflict
	}
	l.room.add(record)
	l.head = record.Last
	return nil
}

func (l *log) Read(_ context.Context, after protocol.Seq, limit int) ([]journal.Record, error) {
	l.store.mu.Lock()
	defer l.store.mu.Unlock()
	first, _ := slices.BinarySearchFunc(l.room.records, after+1, func(r journal.Record, seq protocol.Seq) int {
		return cmp.Compare(r.Last, seq)
	})
	rest := l.room.records[first:]
	return slices.Clone(rest[:min(limit, len(rest))]), nil
}

func (l *log) SaveSnapshot(_ context.Context, snapshot journal.Snapshot) error {
	l.store.mu.Lock()
	defer l.store.mu.Unlock()
	if i, found := l.room.findSnapshot(snapshot.Seq); found {
		l.room.snapshots[i] = snapshot
	} else {
		l.room.snapshots = slices.Insert(l.room.snapshots, i, snapshot)
	}
	return nil
}

func (l *log) Snapshot(_ context.Context, at protocol.Seq) (journal.Snapshot, error) {
	l.store.mu.Lock()
	defer l.store.mu.Unlock()
	if next, _ := l.room.findSnapshot(at + 1); next > 0 {
		return l.room.snapshots[next-1], nil
	}
	return journal.Snapshot{}, nil
}

package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"parlor/internal/journal"
)

// checkpointPages is four times SQLite's default. A busy room rewrites its
// page of the index with every move, and a checkpoint copies it only once.
const checkpointPages = "wal_autocheckpoint(4000)"

var errClosed = errors.New("journal closed")

// writer commits whatever all rooms have queued in one transaction, so that
// they share the cost of a sync and nobody waits for a batch to fill.
type writer struct {
	db      *sql.DB
	tx      transaction
	wake    chan struct{}
	stopped chan struct{}

	mu     sync.Mutex
	queue  []*job
	closed bool
}

type job struct {
	work func(transaction) error
	err  error
	done sync.WaitGroup
}

func openWriter(ctx context.Context, path string) (_ *writer, err error) {
	w := &writer{wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	if w.db, err = connect(path, "rwc", "synchronous(FULL)", "fullfsync(1)", "temp_store(MEMORY)", checkpointPages); err != nil {
		return nil, err
	}
	// A batch belongs to no one caller, so none may cancel it.
	w.tx.ctx = context.WithoutCancel(ctx)
	if w.tx.conn, err = w.db.Conn(ctx); err != nil {
		return nil, errors.Join(err, w.db.Close())
	}
	if err = migrate(ctx, w.tx.conn); err == nil {
		w.tx.insertRecord, err = w.tx.conn.PrepareContext(ctx, `INSERT INTO records (room, after, last, data) VALUES (?, ?, ?, ?)`)
	}
	if err != nil {
		return nil, errors.Join(err, w.tx.conn.Close(), w.db.Close())
	}
	go w.run()
	return w, nil
}

// do runs work in the next transaction and waits for its commit. Once queued
// it is not abandoned, because the caller must learn whether it landed.
func (w *writer) do(ctx context.Context, work func(transaction) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	j := &job{work: work}
	j.done.Add(1)
	w.mu.Lock()
	if w.closed {
		w.mu.Unlock()
		return errClosed
	}
	w.queue = append(w.queue, j)
	if len(w.queue) == 1 {
		w.wake <- struct{}{}
	}
	w.mu.Unlock()
	j.done.Wait()
	return j.err
}

func (w *writer) run() {
	defer close(w.stopped)
	var batch []*job
	for range w.wake {
		// Waking puts the writer first in line. Rooms that are ready to run go
		// ahead, or on one core every batch would hold a single move.
		runtime.Gosched()
		w.mu.Lock()
		batch, w.queue = w.queue, batch[:0]
		w.mu.Unlock()
		err := w.commit(batch)
		if err != nil {
			_ = w.tx.exec(`ROLLBACK`) // fails if SQLite has already rolled back
		}
		for _, j := range batch {
			if err != nil {
				j.err = err
			}
			j.done.Done()
		}
		clear(batch)
	}
}

func (w *writer) commit(batch []*job) error {
	if err := w.tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	for _, j := range batch {
		j.err = j.work(w.tx)
		if j.err != nil && !errors.Is(j.err, journal.ErrConflict) && !errors.Is(j.err, journal.ErrExists) {
			return j.err
		}
	}
	err := w.tx.exec(`COMMIT`)
	// A commit that could not be written is lost for certain. One that failed
	// later, in the sync, may yet be on the disk.
	if code := errorCode(err); err != nil && code != sqlite3.SQLITE_FULL && code != sqlite3.SQLITE_IOERR_WRITE {
		return fmt.Errorf("%w: %w", journal.ErrUnknown, err)
	}
	return err
}

func (w *writer) close() error {
	w.mu.Lock()
	wasClosed := w.closed
	w.closed = true
	w.mu.Unlock()
	if wasClosed {
		return nil
	}
	close(w.wake)
	<-w.stopped
	return errors.Join(w.tx.insertRecord.Close(), w.tx.conn.Close(), w.db.Close())
}

// transaction is the writer's connection, between BEGIN and COMMIT.
type transaction struct {
	ctx          context.Context
	conn         *sql.Conn
	insertRecord *sql.Stmt
}

func (tx transaction) exec(statement string, args ...any) error {
	_, err := tx.conn.ExecContext(tx.ctx, statement, args...)
	return err
}

func (tx transaction) insert(room int64, record journal.Record) error {
	_, err := tx.insertRecord.ExecContext(tx.ctx, room, int64(record.After), int64(record.Last), record.Data)
	if isDuplicate(err) {
		return journal.ErrConflict
	}
	return err
}

// atomically undoes all of a job's statements if one fails, and no other job's.
func atomically(work func(transaction) error) func(transaction) error {
	return func(tx transaction) error {
		if err := tx.exec(`SAVEPOINT job`); err != nil {
			return err
		}
		err := work(tx)
		if err == nil {
			return tx.exec(`RELEASE job`)
		}
		if undoErr := tx.exec(`ROLLBACK TO job; RELEASE job`); undoErr != nil {
			return fmt.Errorf("undoing a write that failed (%s): %w", err.Error(), undoErr)
		}
		return err
	}
}

func errorCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

func isDuplicate(err error) bool { return errorCode(err) == sqlite3.SQLITE_CONSTRAINT_UNIQUE }

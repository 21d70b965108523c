package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"parlor/internal/journal"
)

// choreRows is the most rows that housekeeping changes in one transaction.
// Live rooms share the writer, and their moves go in between.
const choreRows = 128

func (s *Store) Touch(ctx context.Context, at time.Time, codes ...string) error {
	for some := range slices.Chunk(codes, choreRows) {
		err := s.writer.do(ctx, func(tx transaction) error {
			for _, code := range some {
				if err := tx.exec(`UPDATE rooms SET used = ? WHERE code = ?`, at.UnixMilli(), code); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) Unused(ctx context.Context, before time.Time) (code string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT code FROM rooms WHERE used < ? LIMIT 1`, before.UnixMilli()).Scan(&code)
	if errors.Is(err, sql.ErrNoRows) {
		return "", journal.ErrNotFound
	}
	return code, err
}

// Delete makes the room vanish at once, and then clears away its rows.
func (s *Store) Delete(ctx context.Context, code string) error {
	err := s.writer.do(ctx, func(tx transaction) error {
		if err := tx.exec(`INSERT INTO deleted SELECT id FROM rooms WHERE code = ?`, code); err != nil {
			return err
		}
		return tx.exec(`DELETE FROM rooms WHERE code = ?`, code)
	})
	if err != nil {
		return err
	}
	return s.purge(ctx)
}

// purge removes the rows of deleted rooms, including any that a crash left.
func (s *Store) purge(ctx context.Context) error {
	for {
		var room int64
		err := s.readers.QueryRowContext(ctx, `SELECT room FROM deleted LIMIT 1`).Scan(&room)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		if err := s.writer.do(ctx, func(tx transaction) error { return tx.purgeSome(room) }); err != nil {
			return err
		}
	}
}

func (tx transaction) purgeSome(room int64) error {
	for _, table := range []string{"snapshots", "records"} {
		err := tx.exec(`DELETE FROM `+table+` WHERE rowid IN (SELECT rowid FROM `+table+` WHERE room = ? LIMIT ?)`, room, choreRows)
		if err != nil {
			return err
		}
	}
	return tx.exec(`DELETE FROM deleted WHERE room = ?1
		AND NOT EXISTS (SELECT 1 FROM snapshots WHERE room = ?1)
		AND NOT EXISTS (SELECT 1 FROM records WHERE room = ?1)`, room)
}

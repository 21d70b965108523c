package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Backup copies the journal in dir, as of one moment, to a new file. A server
// may be using the folder. The copy is a database that [Open] takes as it is.
func Backup(ctx context.Context, dir, file string) (err error) {
	source := filepath.Join(dir, FileName)
	if _, err := os.Stat(source); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database at %s; name the server's folder with -data", source)
	} else if err != nil {
		return err
	}
	// Absolute, so that SQLite cannot take it for a URI.
	if file, err = filepath.Abs(file); err != nil {
		return err
	}
	if err := claim(file); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and a backup never overwrites; choose another name", file)
	} else if err != nil {
		return err
	}
	if err := copyOver(ctx, source, file); err != nil {
		return errors.Join(fmt.Errorf("copying %s to %s: %w", source, file, err), os.Remove(file))
	}
	return nil
}

// claim makes an empty file that only its owner can read, since a journal holds secrets.
func claim(path string) error {
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return f.Close()
}

// copyOver works on a draft, so that an unfinished copy never passes for a backup.
func copyOver(ctx context.Context, source, file string) error {
	draft, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := draft.Close(); err != nil {
		return err
	}
	if err := vacuumInto(ctx, source, draft.Name()); err != nil {
		return err
	}
	if err := markAsCopy(ctx, draft.Name()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}

func vacuumInto(ctx context.Context, source, target string) error {
	db, err := connect(source, "ro")
	if err != nil {
		return err
	}
	defer db.Close()
	var version int
	if err := db.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&version); err != nil {
		return err
	}
	if err := refuseNewer(version); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, target)
	return err
}

// markAsCopy is how a room later knows that it was restored. Its commit also syncs the file.
func markAsCopy(ctx context.Context, path string) error {
	db, err := connect(path, "rw", "synchronous(FULL)", "fullfsync(1)")
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `UPDATE rooms SET used = NULL, copied = `+headOfRoom)
	return errors.Join(err, db.Close())
}

// resumeAgeing counts a restore as use, so that an old backup does not expire as it is opened.
func (s *Store) resumeAgeing(ctx context.Context) error {
	return s.writer.do(ctx, func(tx transaction) error {
		return tx.exec(`UPDATE rooms SET used = ? WHERE used IS NULL`, time.Now().UnixMilli())
	})
}

// refuseStaleLog catches a backup put beside the write-ahead log of the database
// that it replaced, which SQLite would apply to it. A backup is not in WAL mode
// until it is first opened, so no such log can be its own.
func refuseStaleLog(path string) error {
	const modeOffset, rollbackMode = 18, 1 // in the header of a database
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer f.Close()
	var mode [1]byte
	if _, err := f.ReadAt(mode[:], modeOffset); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if mode[0] == rollbackMode {
		return fmt.Errorf("%[1]s-wal is left from the database that this one replaced, and would damage it; move %[1]s-wal and %[1]s-shm away", FileName)
	}
	return nil
}

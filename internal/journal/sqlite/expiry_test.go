package sqlite

import (
	"errors"
	"testing"

	"parlor/internal/journal"
	"parlor/protocol"
)

func TestALargeRoomIsPurgedInStepsThatOutlastARestart(t *testing.T) {
	dir := t.TempDir()
	store := openStore(t, dir)
	must(t, createRoom(t, store, "A"))
	must(t, createRoom(t, store, "B"))
	must(t, openRoom(t, store, "A").SaveSnapshot(t.Context(), journal.Snapshot{Seq: 1, Data: []byte("state")}))
	must(t, store.writer.do(t.Context(), func(tx transaction) (err error) {
		for seq := protocol.Seq(2); seq <= 3*choreRows; seq++ {
			err = errors.Join(err, tx.insert(1, event(seq)))
		}
		return errors.Join(err, tx.exec(`DELETE FROM rooms WHERE id = 1; INSERT INTO deleted VALUES (1)`), tx.purgeSome(1))
	}))
	wantRows(t, store, "records", 2*choreRows+1)
	must(t, store.Close())

	store = openStore(t, dir)
	wantEvents(t, store, "B", event(1))
	must(t, store.Delete(t.Context(), "B"))
	for _, table := range []string{"rooms", "records", "snapshots", "deleted"} {
		wantRows(t, store, table, 0)
	}
}

func wantRows(t *testing.T, store *Store, table string, want int) {
	t.Helper()
	var got int
	must(t, store.readers.QueryRowContext(t.Context(), `SELECT count(*) FROM `+table).Scan(&got))
	if got != want {
		t.Errorf("%s has %d rows, want %d", table, got, want)
	}
}

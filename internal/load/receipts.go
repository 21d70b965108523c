package load

import (
	"context"
	"sync/atomic"
)

// receipts tells a table when all its clients have had a move's result.
type receipts struct {
	missing  atomic.Int64
	complete chan struct{}
}

func newReceipts() *receipts { return &receipts{complete: make(chan struct{}, 1)} }

// await calls send, and returns once this many clients have called add.
func (r *receipts) await(ctx context.Context, clients int, send func() error) error {
	r.missing.Store(int64(clients))
	if err := send(); err != nil {
		return err
	}
	select {
	case <-r.complete:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (r *receipts) add() {
	if r.missing.Add(-1) == 0 {
		r.complete <- struct{}{}
	}
}

package admin

import (
	"context"
	"errors"
	"sync/atomic"

	"parlor/internal/journal"
)

// Meter is a journal that counts the moves passing through it to another.
type Meter struct {
	journal.Store
	moves, failures atomic.Uint64
}

func (m *Meter) Create(ctx context.Context, codes journal.Codes, first journal.Record) error {
	err := m.Store.Create(ctx, codes, first)
	if err != nil && !errors.Is(err, journal.ErrExists) && ctx.Err() == nil {
		m.failures.Add(1)
	}
	return err
}

func (m *Meter) Open(ctx context.Context, code string) (journal.Log, error) {
	log, err := m.Store.Open(ctx, code)
	if err != nil {
		return nil, err
	}
	return meteredLog{log, m}, nil
}

type meteredLog struct {
	journal.Log
	meter *Meter
}

func (l meteredLog) Append(ctx context.Context, record journal.Record) error {
	if err := l.Log.Append(ctx, record); err != nil {
		l.meter.failures.Add(1)
		return err
	}
	l.meter.moves.Add(1)
	return nil
}

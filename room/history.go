package room

import (
	"context"
	"encoding/json"
	"fmt"

	"go.uber.org/zap"

	"parlor/internal/game"
	"parlor/internal/journal"
	"parlor/internal/wire"
	"parlor/protocol"
)

const (
	// snapshotEvery bounds how many events a load must read.
	snapshotEvery = 256
	// snapshotVersion must change whenever the shape of a room's or a game's
	// state does. Snapshots of another version are ignored.
	snapshotVersion = 1
	pageRecords     = 500
)

type snapshot struct {
	Version int             `json:"v"`
	Room    *state          `json:"room"`
	Game    json.RawMessage `json:"game"`
}

func (r *Room) saveSnapshotIfDue() {
	if r.Seq/snapshotEvery == r.snapshotSeq/snapshotEvery {
		return
	}
	r.snapshotSeq = r.Seq
	data := wire.Marshal(snapshot{snapshotVersion, r.state, wire.Marshal(r.game.State())})
	if err := r.log.SaveSnapshot(context.Background(), journal.Snapshot{Seq: r.Seq, Data: data}); err != nil {
		r.logger().Warn("snapshot not saved", zap.Error(err))
	}
}

// fromSnapshot returns the saved state or, if it cannot be used, the state before any event.
func fromSnapshot(kinds game.Kinds, saved journal.Snapshot) *state {
	s := newState(kinds)
	decoded := snapshot{Room: s}
	if json.Unmarshal(saved.Data, &decoded) != nil || decoded.Version != snapshotVersion || s.Seq != saved.Seq ||
		s.setGame(s.Game, s.Options) != nil || json.Unmarshal(decoded.Game, s.game.State()) != nil {
		return newState(kinds)
	}
	s.snapshotSeq = s.Seq
	return s
}

// restore returns the state after the record that holds event until.
func restore(ctx context.Context, kinds game.Kinds, log journal.Log, until protocol.Seq) (s *state, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s, err = nil, fmt.Errorf("the journal is damaged: %v", cause)
		}
	}()
	saved, err := log.Snapshot(ctx, until)
	if err != nil {
		return nil, err
	}
	until = max(until, 1) // a room without its first event is damaged
	for s = fromSnapshot(kinds, saved); s.Seq < until; {
		records, err := log.Read(ctx, s.Seq, int(min(until-s.Seq, pageRecords)))
		if err != nil {
			return nil, err
		}
		if len(records) == 0 {
			return nil, fmt.Errorf("event %d is missing", s.Seq+1)
		}
		for i := 0; i < len(records) && s.Seq < until; i++ {
			if err := s.replay(records[i]); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

func (s *state) replay(raw journal.Record) error {
	if raw.After != s.Seq {
		return fmt.Errorf("event %d is missing", s.Seq+1)
	}
	stored, err := decodeRecord(raw)
	if err != nil {
		return err
	}
	for _, event := range stored.Events {
		public, err := s.decodeEvent(event.Public)
		if err == nil {
			err = s.applyEvent(game.Event{Public: public, Secret: event.Secret, By: stored.Player})
		}
		if err != nil {
			// Not wrapped: this is damage, and must not pass for a refusal.
			return fmt.Errorf("event %d: %s", s.Seq+1, err.Error())
		}
	}
	s.finishRecord(stored.header)
	return nil
}

func (s *state) decodeEvent(frame []byte) (protocol.Payload, error) {
	var message protocol.Message
	if err := json.Unmarshal(frame, &message); err != nil {
		return nil, err
	}
	if s.kind != nil && s.kind.Events.Has(message.Type) {
		return s.kind.Events.Decode(message)
	}
	return roomEvents.Decode(message)
}

// Events returns a page of the events after one, each as it was broadcast. It
// reads the log alone, so the room need not be loaded.
func Events(ctx context.Context, log journal.Log, after protocol.Seq) (protocol.EventPage, error) {
	page := protocol.EventPage{Events: []protocol.Message{}}
	records, err := log.Read(ctx, after, pageRecords)
	if err != nil {
		return page, err
	}
	for _, raw := range records {
		stored, err := decodeRecord(raw)
		if err != nil {
			return page, err
		}
		for _, event := range stored.Events[max(0, after-raw.After):] {
			var message protocol.Message
			if err := json.Unmarshal(event.Public, &message); err != nil {
				return page, err
			}
			page.Events = append(page.Events, message)
		}
		page.More = raw.Last < log.Head()
	}
	return page, nil
}

package room_test

import (
	"encoding/json"
	"errors"
	"testing"

	"parlor/internal/journal/memory"
	"parlor/protocol"
	"parlor/room"
)

func TestANewRoomIsItsCreatorsUnlistedAndNamedAfterItsGame(t *testing.T) {
	play(t, " CRAPS ", "", func(w *world) {
		state := w.look().Room
		w.equal("host, public, game and title", []any{state.Host, state.Public, state.Game, state.Title}, []any{host, false, "craps", "Craps"})
	})
}

func TestABadRequestCreatesNoRoom(t *testing.T) {
	for want, request := range map[protocol.ErrorCode]protocol.CreateRoom{
		protocol.CodeUnknownGame: {Game: "chess"},
		protocol.CodeBadText:     {Game: "craps", Title: "\u200b"},
		protocol.CodeBadOption:   {Game: "dilemma", Options: json.RawMessage(`{"payoffs":{"reward":9}}`)},
	} {
		store := memory.New()
		request.Public = true
		_, err := room.Create(t.Context(), newConfig(1), store, host, request)
		if refusal, ok := errors.AsType[*protocol.Error](err); !ok || refusal.Code != want {
			t.Errorf("%+v gives %v, want %s", request, err, want)
		}
		if rooms, err := store.Public(t.Context(), 1); len(rooms) > 0 || err != nil {
			t.Errorf("%+v left %v, %v", request, rooms, err)
		}
	}
}

package room_test

import (
	"testing"
	"time"

	"parlor/internal/journal"
	"parlor/protocol"
)

func (w *world) listed() (listings []journal.Listing) {
	w.t.Helper()
	entries, err := w.store.Public(w.t.Context(), 1)
	w.must(err)
	for _, entry := range entries {
		listings = append(listings, entry.Listing)
	}
	return listings
}

func TestTheListingFollowsTheSettingsAndTheGame(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		h := w.join(host)
		h.do(protocol.Configure{Public: new(true), Title: new("Friday")})
		w.equal("listed", w.listed(), []journal.Listing{{Title: "Friday", Game: "craps", Public: true}})
		h.do(protocol.SwitchGame{Game: "dilemma"})
		w.equal("switched", w.listed(), []journal.Listing{{Title: "Friday", Game: "dilemma", Public: true}})
		h.do(protocol.Configure{Public: new(false), Title: new(" ")})
		w.equal("unlisted, and the title left blank", []any{len(w.listed()), w.room.Summary().Title}, []any{0, "The Dilemma"})
	})
}

func TestABadSettingChangesNoOther(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		h := w.join(host)
		h.refused(protocol.CodeBadText, w.command(protocol.Configure{Paused: new(true), Title: new("\u200b")}))
		for _, timers := range []map[string]int{{"rules": 1}, {"egg": 1}, {"turn_seconds": -1}} {
			h.refused(protocol.CodeBadOption, w.command(protocol.Configure{Paused: new(true), Timers: timers}))
		}
	})
}

func TestANewTimerTakesEffectAtOnceAndKeepsTheGame(t *testing.T) {
	play(t, "craps", untimed, func(w *world) {
		h := w.join(host)
		w.pointSet()
		before := w.craps()
		h.do(protocol.Configure{Timers: map[string]int{"turn_seconds": 5}})
		w.equal("the game", w.craps(), before)
		w.equal("clocks", last[protocol.Clocks](h).Clocks, []protocol.Clock{{Name: "turn", Player: ada, LeftMS: 5000, TotalMS: 5000}})
		w.restart()
		w.join(ada)
		w.wait(5 * time.Second)
		w.equal("the next roll", w.craps().Roll, before.Roll+1)
	})
}

func TestAPauseStopsTheGameButNotQuestionsAndResumesAfresh(t *testing.T) {
	play(t, "craps", `{"betting_seconds":0}`, func(w *world) {
		h := w.join(host)
		a, _ := w.pointSet()
		w.wait(20 * time.Second)
		h.do(protocol.Configure{Paused: new(true)})
		w.equal("clocks when paused", last[protocol.Clocks](a).Clocks, []protocol.Clock{})
		w.wait(time.Hour)
		a.refused(protocol.CodePaused, w.command(protocol.CrapsRoll{}))
		a.do(protocol.CrapsQuote{Spot: "pass", Stake: 5})
		h.do(protocol.Configure{Paused: new(false)})
		w.wait(29 * time.Second)
		w.equal("rolls before the full wait", len(all[protocol.CrapsRolled](a)), 1)
		w.wait(time.Second)
		w.equal("rolls after it", len(all[protocol.CrapsRolled](a)), 2)
	})
}

func TestOnlyTheHostSitsDownInALockedRoom(t *testing.T) {
	play(t, "craps", "", func(w *world) {
		h := w.join(host)
		h.do(protocol.Configure{Locked: new(true)})
		w.join(ada).refused(protocol.CodeLocked, w.command(protocol.Sit{}))
		h.do(protocol.Sit{})
	})
}

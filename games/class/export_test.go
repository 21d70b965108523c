package class

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/game"
	"parlor/game/gametest"
	"parlor/games/estimator"
	"parlor/games/internal/estimate"
	"parlor/protocol"
)

// export returns the rows of an export, the heading first.
func (h *hall) export(write func(history, func(...any) error) error) (rows [][]string) {
	h.t.Helper()
	events := func(yield func(game.Event, error) bool) {
		for _, event := range h.log {
			if !yield(event, nil) {
				return
			}
		}
	}
	if err := write(events, func(cells ...any) error {
		row := make([]string, len(cells))
		for i, cell := range cells {
			row[i] = fmt.Sprint(cell)
		}
		rows = append(rows, row)
		return nil
	}); err != nil {
		h.t.Fatal(err)
	}
	return rows
}

// lines returns an export's rows in the order of their text, with names for the latest session's ids.
func (h *hall) lines(write func(history, func(...any) error) error) (lines []string) {
	h.t.Helper()
	var names []string
	for _, student := range h.Students {
		if student.person() {
			names = append(names, fmt.Sprint(student.ID), string(student.Player), fmt.Sprint(student.CoverID), "cover")
		} else {
			names = append(names, fmt.Sprint(student.ID), "computer")
		}
	}
	for _, row := range h.export(write) {
		lines = append(lines, strings.NewReplacer(names...).Replace(strings.Join(row, ",")))
	}
	slices.Sort(lines[1:])
	return lines
}

func TestTheExportHasARowForEveryCard(t *testing.T) {
	h := newHall(t, ada, bob)
	h.begin(sessionOf(2, fixed("Two", 2)))
	h.now = h.now.Add(1200 * time.Millisecond)
	h.lay(defect, ada)
	h.commit(teacher, game.Announce(protocol.Configured{Settings: protocol.Settings{Paused: true}}))
	h.now = h.now.Add(time.Hour)
	h.commit(teacher, game.Announce(protocol.Configured{}))
	h.now = h.now.Add(300 * time.Millisecond)
	h.lay(cooperate, bob)
	h.closeAndGoOn()
	h.lay(cooperate, ada)
	h.closeAndGoOn()
	h.leave(bob)
	h.lay(defect, ada)
	h.closeAndGoOn()
	h.equal("rows before the end", len(h.export(exportCards)), 1)
	h.do(teacher, End{})
	h.commit(ada, game.Announce(protocol.Renamed{Player: ada, Name: "Ada L"}))

	h.equal("class.csv", h.lines(exportCards), []string{
		"session,treatment,id,game,period,choice,other.choice,partner,points,milliseconds,timed_out,computer",
		"1,Two,ada,1,1,d,c,bob,5,1200,false,false",
		"1,Two,ada,1,2,c,c,bob,3,0,false,false",
		"1,Two,ada,2,1,d,c,cover,5,0,false,false",
		"1,Two,bob,1,1,c,d,ada,0,1500,false,false",
		"1,Two,bob,1,2,c,c,ada,3,20000,true,false",
		"1,Two,cover,2,1,c,d,ada,0,0,false,true",
	})
	h.equal("roster.csv", h.lines(exportRoster), []string{"session,id,name,earnings", "1,ada,Ada L,13", "1,bob,Name of bob,3"})
}

func TestTheExportHasEverySessionButARunningOne(t *testing.T) {
	h, start := newHall(t, ada, bob, cat), sessionOf(1, fixed("Two", 2))
	playOneRound := func() {
		h.begin(start)
		h.lay(defect, ada, bob, cat)
		h.closeAndGoOn()
	}
	h.do(teacher, start)
	h.playOut(always(cooperate))
	playOneRound()
	h.class = newGame(t, h.Played())
	h.commit(teacher, game.Announce(protocol.GameSwitched{Game: id}))
	h.do(teacher, start)
	h.playOut(always(cooperate))
	playOneRound()

	rows, byComputers := map[string]int{}, 0
	for _, row := range h.export(exportCards)[1:] {
		if rows["session "+row[0]+", game "+row[3]]++; row[11] == "true" {
			byComputers++
		}
	}
	h.equal("rows", rows, map[string]int{"session 1, game 1": 8, "session 2, game 2": 4, "session 3, game 3": 8})
	h.equal("the odd one out's partner's", byComputers, 5)
	h.equal("roster", len(h.export(exportRoster)), 1+3*3)
}

func TestAChangeOfGameIsExportedAsEndingEarlyIs(t *testing.T) {
	exportsAfter := func(stop func(*hall)) [][][]string {
		h := newHall(t, ada, bob)
		h.begin(sessionOf(1, fixed("Three", 3)))
		h.lay(defect, ada, bob)
		h.closeAndGoOn()
		h.lay(cooperate, ada)
		stop(h)
		for _, next := range []string{"craps", id} {
			h.commit(teacher, game.Announce(protocol.GameSwitched{Game: next}))
		}
		return [][][]string{h.export(exportCards), h.export(exportRoster)}
	}
	ended := exportsAfter(func(h *hall) { h.do(teacher, End{}) })
	gametest.Equal(t, "rows", []int{len(ended[0]), len(ended[1])}, []int{3, 3})
	gametest.Equal(t, "exports", exportsAfter(func(*hall) {}), ended)
}

func TestAFreshTableSaysWhetherThereIsAnythingToExport(t *testing.T) {
	h := newHall(t, ada, bob)
	h.equal("in a new room", h.view(teacher).Earlier, false)
	h.begin(sessionOf(1, fixed("One", 1)))
	h.class = newGame(t, h.Played())
	h.equal("after a change of game", h.view(teacher).Earlier, true)
}

func TestTheDebriefsEstimateIsTheEstimatorsOnTheExport(t *testing.T) {
	for _, design := range []string{within, between} {
		h := newHall(t, crowd(21)...)
		h.do(teacher, Start{Treatments: []Treatment{chancy("Chance", 80), fixed("Six", 6)}, Matches: 4, Design: design})
		// Students follow the strategies, slip and miss cards. Some are away for rounds 2 and 3 of a match.
		h.after = func(event game.Event) {
			if round, ok := event.Public.(Round); ok {
				for i, student := range h.members(round.Group) {
					if student.person() && i%4 == round.Match%4 && (round.Round == 2 || round.Round == 3) {
						h.table.Seats[i].Status = protocol.StatusAway
					} else if student.person() {
						h.table.Seats[i].Status = protocol.StatusPresent
					}
				}
			}
		}
		slips := atRandom(1, "", defect, cooperate, "keep", "keep", "keep", "keep", "keep")
		debrief := h.playOut(func(player protocol.PlayerID) protocol.Card {
			if card := slips(player); card != "keep" {
				return card
			}
			i := h.find(player)
			return estimate.Strategies[i%len(estimate.Strategies)].Card(h.Students[i].memory())
		})
		h.equal("someone played on after a cover", slices.ContainsFunc(h.Students, func(s student) bool {
			return s.Records[0].Subject.Cards < s.Records[0].Cards || s.Records[1].Subject.Cards < s.Records[1].Cards
		}), true)
		h.equal("estimates", []estimate.Mix{*debrief.Treatments[0].Estimate, *debrief.Treatments[1].Estimate}, h.estimateExport())
	}
}

func (h *hall) estimateExport() []estimate.Mix {
	h.t.Helper()
	must := func(err error) {
		if err != nil {
			h.t.Fatal(err)
		}
	}
	var sheet, out bytes.Buffer
	file := filepath.Join(h.t.TempDir(), "class.csv")
	must(csv.NewWriter(&sheet).WriteAll(h.export(exportCards)))
	must(os.WriteFile(file, sheet.Bytes(), 0o600))
	must(estimator.Tool().Commands["estimate"](h.t.Context(), []string{"-format", "json", file}, &out))
	var report struct{ Treatments []estimate.Mix }
	must(json.Unmarshal(out.Bytes(), &report))
	return report.Treatments
}

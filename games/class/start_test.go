package class

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/game"
	"parlor/games/internal/wording"
	"parlor/protocol"
)

func TestABadPlanIsRefusedWithItsCause(t *testing.T) {
	good := fixed("Good", 1)
	paying := func(p protocol.Payoffs) Start {
		return sessionOf(1, Treatment{Name: "Odd", Rounds: new(1), Payoffs: &p})
	}
	for cause, start := range map[string]Start{
		"has 1 to 4 treatments":    sessionOf(1),
		"1 to 4 treatments":        sessionOf(1, good, good, good, good, good),
		"has 1 to 50 matches":      sessionOf(0, good),
		"1 to 50 matches":          sessionOf(51, good),
		`"within" or "between"`:    {Treatments: []Treatment{good}, Matches: 1, Design: "mixed"},
		"2 to 300 computer":        {Treatments: []Treatment{good}, Matches: 1, Rehearsal: 301},
		"Treatment 2 needs a name": sessionOf(1, good, fixed(" \u200b", 1)),
		"treatment 1 is too long":  sessionOf(1, fixed(strings.Repeat("x", 25), 1)),
		"“Good” and “gOOD”":        sessionOf(1, good, fixed(" gOOD ", 1)),
		"“Both” has both":          sessionOf(1, Treatment{Name: "Both", Rounds: new(1), Continue: new(0)}),
		"“None” needs a number":    sessionOf(1, Treatment{Name: "None"}),
		"“Short” must have 1 to":   sessionOf(1, fixed("Short", 0)),
		"have 1 to 100 rounds":     sessionOf(1, fixed("Long", 101)),
		"must be 0 to 95 percent":  sessionOf(1, chancy("Sure", 96)),
		"“Less”, the chance":       sessionOf(1, chancy("Less", -1)),
		"from -1000 to 1000":       paying(protocol.Payoffs{Temptation: 1001, Reward: 900, Punishment: 1}),
		"From most to least":       paying(protocol.Payoffs{Temptation: 3, Reward: 5, Punishment: 1}),
		"taking turns to defect":   paying(protocol.Payoffs{Temptation: 9, Reward: 3, Punishment: 1}),
		"least 3 students to give": {Treatments: []Treatment{good, fixed("B", 1), fixed("C", 1)}, Matches: 1, Design: between},
	} {
		refusal := newHall(t, ada, bob).try(teacher, start)
		if refusal == nil {
			t.Fatalf("%s: accepted", cause)
		}
		if said := game.English(Kind().Files)(refusal.Text) + wording.Dilemma(refusal.Text); !strings.Contains(said, cause) {
			t.Errorf("the refusal is %q, which lacks %q", said, cause)
		}
	}
}

func TestOnlyTheHostStartsAndOnlyWithTwoStudents(t *testing.T) {
	h, start := newHall(t, ada), sessionOf(1, fixed("One", 1))
	h.expect(protocol.CodeNotNow, teacher, start)
	h.sit(bob)
	for _, command := range []protocol.Payload{start, Next{1, 0}, End{}, Show{}} {
		h.expect(protocol.CodeNotHost, ada, command)
	}
	h.do(teacher, start)
	h.expect(protocol.CodeNotNow, teacher, start)
	h.equal("payoffs", *h.Plan.Treatments[0].Payoffs, h.options.Payoffs)
}

func TestAnUnnamedTreatmentIsMarkedForPagesAndKeepsItsNameInTheData(t *testing.T) {
	h := newHall(t, ada, bob)
	h.do(teacher, sessionOf(1, Treatment{Name: "Einmalig", Unnamed: true, Rounds: new(1)}))
	debrief := h.playOut(always(cooperate))
	h.equal("marks", []bool{h.view(ada).Plan.Treatments[0].Unnamed, debrief.Treatments[0].Unnamed}, []bool{true, true})
	h.equal("names", []string{all[Round](h)[0].Treatment, h.export(exportCards)[1][1]}, []string{"Einmalig", "Einmalig"})
}

func TestWithinEveryoneReadsAndPlaysEachTreatmentInTurn(t *testing.T) {
	h := newHall(t, ada, bob)
	h.do(teacher, sessionOf(2, fixed("One", 1), fixed("Two", 2)))
	h.playOut(always(cooperate))
	h.equal("readings", all[reading](h), []reading{{0, "One", 1, 2}, {0, "Two", 3, 2}})
	h.equal("pairings", mailOf[Paired](h, ada), []Paired{{"One", 1, false}, {"One", 2, false}, {"Two", 3, false}, {"Two", 4, false}})
	h.equal("rounds", all[Round](h), []Round{
		{0, "One", 1, 1}, {0, "One", 2, 1}, {0, "Two", 3, 1}, {0, "Two", 3, 2}, {0, "Two", 4, 1}, {0, "Two", 4, 2},
	})
}

func TestBetweenTheClassIsSplitEvenlyAtRandomAndStaysSo(t *testing.T) {
	h := newHall(t, crowd(11)...)
	start := Start{Treatments: []Treatment{fixed("A", 1), fixed("B", 3), chancy("C", 50)}, Matches: 2, Design: between}
	splits := map[string]bool{}
	for range 5 {
		h.log = nil
		h.do(teacher, start)
		h.playOut(always(defect))
		split := ""
		for _, player := range crowd(11) {
			paired := mailOf[Paired](h, player)
			h.equal("treatments of a student", []any{len(paired), paired[1].Treatment}, []any{2, paired[0].Treatment})
			split += paired[0].Treatment
		}
		sizes := []int{strings.Count(split, "A"), strings.Count(split, "B"), strings.Count(split, "C")}
		h.equal("sizes", slices.Sorted(slices.Values(sizes)), []int{3, 4, 4})
		splits[split] = true
	}
	h.equal("different splits", len(splits), 5)
}

func TestMatchNumbersGoOnThroughSessionsAndSwitches(t *testing.T) {
	h := newHall(t, ada, bob)
	for range 2 {
		h.do(teacher, sessionOf(2, fixed("One", 1)))
		h.playOut(always(cooperate))
	}
	h.class = newGame(t, h.Played())
	h.begin(sessionOf(1, fixed("One", 1)))
	for i, paired := range mailOf[Paired](h, ada) {
		h.equal("match", paired.Match, i+1)
	}
	h.equal("last match", h.Played(), 5)
}

func TestTheReadingWaitsForPeopleAndNotForPrograms(t *testing.T) {
	h := newHall(t, ada, bob, cat)
	h.do(ada, Attend{})
	h.do(bob, Attend{})
	h.do(teacher, sessionOf(1, fixed("One", 1), fixed("Two", 1)))
	h.do(ada, Ready{"One"})
	h.expect(protocol.CodeStale, ada, Ready{"One"})
	h.expect(protocol.CodeStale, bob, Ready{"Two"})
	h.equal("through", h.view("").Groups[0].Done, 1)
	h.equal("waiting", h.view(teacher).Waiting, [][]protocol.PlayerID{{bob, cat}})
	h.equal("steps", h.stepNames(), []string{"reading:0"})
	h.do(bob, Ready{"One"})
	h.equal("step", h.tick().Name, stepAnswered)

	h.lay(cooperate, ada, bob, cat)
	h.tick()
	h.tick()
	h.equal("the next treatment", h.view("").Groups[0], stage{Treatment: "Two", Match: 2, Number: 1, Phase: phaseReading, Students: 3})
	h.equal("the longest wait", h.tick().After, time.Minute)
	h.lay(cooperate, ada)
}

func TestAHeldReadingLastsUntilTheTeacherGoesOn(t *testing.T) {
	h := newHall(t, ada, bob)
	h.do(ada, Attend{})
	h.do(teacher, Start{Treatments: []Treatment{fixed("One", 1)}, Matches: 1, Hold: true})
	h.equal("steps", len(h.stepNames()), 0)
	h.do(teacher, Next{1, 0})
	h.expect(protocol.CodeStale, teacher, Next{1, 0})
	h.equal("phase", h.Groups[0].Phase, phasePlaying)
}

func TestProgramsAloneHardlyWait(t *testing.T) {
	h := newHall(t, ada, bob)
	h.do(teacher, Start{Treatments: []Treatment{chancy("One", 50), fixed("Two", 2)}, Matches: 3, Hold: true})
	h.playOut(always(defect))
	if took, rounds := h.now.Sub(time.Time{}), len(all[Round](h)); took > time.Duration(rounds)*time.Second/4 {
		t.Errorf("%d rounds took %v", rounds, took)
	}
}

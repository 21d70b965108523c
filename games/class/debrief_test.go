package class

import (
	"testing"
	"time"

	"parlor/games/internal/estimate"
	"parlor/protocol"
)

func TestTheDebriefCountsOnlyCardsThatStudentsChose(t *testing.T) {
	h := newHall(t, ada, bob)
	h.begin(sessionOf(2, fixed("Three", 3), fixed("Never reached", 1)))
	for _, cards := range [][2]protocol.Card{{cooperate, defect}, {defect, cooperate}, {cooperate, ""}} {
		if h.lay(cards[0], ada); cards[1] != "" {
			h.lay(cards[1], bob)
		}
		h.closeAndGoOn()
	}
	h.leave(bob)
	h.lay(cooperate, ada)
	h.closeAndGoOn()
	h.lay(defect, ada) // never turned over
	h.do(teacher, End{})

	debrief := all[Ended](h)[0].Debrief
	h.equal("early, with students", []any{debrief.Early, debrief.Students}, []any{true, 2})
	figures := debrief.Treatments[0]
	h.equal("totals", figures.Totals, Totals{
		Overall: Count{4, 6}, FirstRounds: []Count{{1, 2}, {1, 1}}, ByRound: []Count{{2, 3}, {1, 2}, {1, 1}},
		AfterCooperate: Count{2, 2}, AfterDefect: Count{0, 1},
	})
	h.equal("earnings", figures.Earnings, [][3]float64{{0.5, 2.5, 1}, {0.75, 2.75, 1}})
	h.equal("estimate of no cards", debrief.Treatments[1].Estimate, (*estimate.Mix)(nil))
	h.equal("ada's own", mailOf[summary](h, ada), []summary{{11, []ownFigures{
		{"Three", Count{3, 4}, 11, []estimate.Strategy{estimate.TitForTat}, 4, 4},
	}}})
	h.equal("ada's view", *h.view(ada).You.Summary, mailOf[summary](h, ada)[0])
	h.equal("bob's points, with the missing card's", h.view(bob).You.Points, 8)
}

func TestAStudentIsToldEveryStrategyThatFitsAsWell(t *testing.T) {
	h := newHall(t, ada, bob)
	h.do(teacher, sessionOf(1, fixed("Five", 5)))
	h.playOut(always(cooperate))
	h.equal("strategies", mailOf[summary](h, ada)[0].Treatments[0].Strategies, estimate.Strategies[1:])
}

func TestCooperationIsAnEquilibriumFromTheThresholdUp(t *testing.T) {
	h := newHall(t, ada, bob)
	start := sessionOf(1, chancy("Below", 39), chancy("At", 40), fixed("Known", 100))
	for i := range start.Treatments {
		start.Treatments[i].Payoffs = &protocol.Payoffs{Reward: 40, Punishment: 25, Temptation: 50, Sucker: 12}
	}
	h.do(teacher, start)
	h.do(teacher, End{})
	for i, figures := range h.Debrief.Treatments {
		h.equal(figures.Name, []any{figures.Threshold, figures.Equilibrium}, []any{0.4, i == 1})
	}
}

func TestEveryoneFollowsTheTeachersSlide(t *testing.T) {
	h, start := newHall(t, ada, bob), sessionOf(1, fixed("One", 1))
	h.do(teacher, start)
	h.expect(protocol.CodeNotNow, teacher, Show{Slide: 1})
	h.playOut(always(defect))
	h.expect(protocol.CodeBadMessage, teacher, Show{Slide: 6})
	h.do(teacher, Show{Slide: 5})
	h.equal("slide", h.view("").Slide, 5)
	h.do(teacher, start)
	h.equal("a new session's", []any{h.view("").Slide, h.view("").Debrief}, []any{0, (*Debrief)(nil)})
}

func TestSlidesStayAwayUntilShownOrTheNextSessionEnds(t *testing.T) {
	h, start := newHall(t, ada, bob), sessionOf(1, fixed("One", 1))
	h.do(teacher, start)
	h.do(teacher, End{})
	for _, away := range []bool{true, false, true} {
		h.do(teacher, Show{Slide: 2, Away: away})
		h.equal("slide and away", []any{h.view("").Slide, h.view("").SlidesAway}, []any{2, away})
	}
	h.do(teacher, start)
	h.do(teacher, End{})
	h.equal("away after the next session", h.view("").SlidesAway, false)
}

func TestEachSessionsSlidesWaitForTheTeacher(t *testing.T) {
	h := newHall(t, ada, bob)
	for _, show := range []Show{{}, {Away: true}} {
		h.do(teacher, sessionOf(1, fixed("One", 1)))
		h.playOut(always(cooperate))
		h.equal("held at the end", h.view("").SlidesHeld, true)
		h.do(teacher, show)
		h.equal("held after a show", h.view("").SlidesHeld, false)
	}
}

func TestARehearsalNeedsNobodyAndShowsTheShadowOfTheFuture(t *testing.T) {
	h := newHall(t)
	start := Start{Treatments: []Treatment{chancy("Half", 50), chancy("Likely", 75)}, Matches: 6, Hold: true, Rehearsal: 24}
	for i := range start.Treatments {
		start.Treatments[i].Payoffs = &protocol.Payoffs{Reward: 40, Punishment: 25, Temptation: 50, Sucker: 12}
	}
	h.do(teacher, start)
	debrief := h.playOut(nil)
	h.equal("labelled, with students", []any{debrief.Rehearsal, debrief.Students}, []any{true, 24})
	half, likely := debrief.Treatments[0].Estimate, debrief.Treatments[1].Estimate
	if half.Shares[estimate.Defector] < 0.55 || likely.Shares[estimate.Defector] > 0.35 || likely.Error < 0.02 || likely.Error > 0.1 {
		t.Errorf("the mixes are %+v and %+v", half, likely)
	}
	if took := h.now.Sub(time.Time{}); took > 2*time.Minute {
		t.Errorf("it took %v", took)
	}
}

func TestAPersonCanJoinARehearsal(t *testing.T) {
	h := newHall(t)
	h.begin(Start{Treatments: []Treatment{fixed("Two", 2)}, Matches: 2, Rehearsal: 3})
	h.sit(ada)
	h.equal("students", h.playOut(always(defect)).Students, 4)
	h.equal("pairing", mailOf[Paired](h, ada), []Paired{{"Two", 2, true}})
}

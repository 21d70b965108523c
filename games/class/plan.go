package class

import (
	"cmp"
	"errors"
	"strings"

	"parlor/game"
	"parlor/games/internal/duel"
	"parlor/internal/text"
	"parlor/protocol"
)

const (
	maxTreatments = 4
	maxMatches    = 50
	maxRounds     = 100
	maxContinue   = 95
	minStudents   = 2

	within  = "within"
	between = "between"
)

// plan is a [Start] that has been checked, with its defaults filled in.
type plan struct {
	Start
	// FirstMatch is the number of the first treatment's first match. Each
	// treatment's numbers follow those of the one before, in either design.
	FirstMatch int `json:"first_match"`
}

// locate returns the index of a match's treatment, and its number there from 1.
func (p *plan) locate(match int) (treatment, number int) {
	return (match - p.FirstMatch) / p.Matches, (match-p.FirstMatch)%p.Matches + 1
}

func (p *plan) treatmentOf(match int) Treatment {
	treatment, _ := p.locate(match)
	return p.Treatments[treatment]
}

func (p *plan) lastMatch() int { return p.FirstMatch + len(p.Treatments)*p.Matches - 1 }

func (p *plan) groups() int {
	if p.Design == between {
		return len(p.Treatments)
	}
	return 1
}

// endsAfter reports whether a round is a match's last, with no need of a draw.
func (t Treatment) endsAfter(round int) bool {
	if t.Rounds != nil {
		return round >= *t.Rounds
	}
	return *t.Continue == 0 || round >= maxRounds
}

// threshold is the least chance of going on at which cooperation can be an equilibrium.
func (t Treatment) threshold() float64 {
	return float64(t.Payoffs.Temptation-t.Payoffs.Reward) / float64(t.Payoffs.Temptation-t.Payoffs.Punishment)
}

// sustainsCooperation compares with the threshold in whole numbers, so that a tie is exact.
func (t Treatment) sustainsCooperation() bool {
	p := t.Payoffs
	return t.Continue != nil && *t.Continue*(p.Temptation-p.Punishment) >= 100*(p.Temptation-p.Reward)
}

func badPlan(key string, args ...any) error { return game.Refuse(protocol.CodeBadOption, key, args...) }

func (c *class) readPlan(start Start) (plan, error) {
	p := plan{Start: start, FirstMatch: c.LastMatch + 1}
	p.Design, p.Treatments = cmp.Or(strings.ToLower(strings.TrimSpace(start.Design)), within), nil
	switch {
	case len(start.Treatments) < 1 || len(start.Treatments) > maxTreatments:
		return p, badPlan("class.refusal.treatments", "most", maxTreatments, "count", maxTreatments)
	case p.Matches < 1 || p.Matches > maxMatches:
		return p, badPlan("class.refusal.matches", "most", maxMatches, "count", maxMatches)
	case p.Design != within && p.Design != between:
		return p, badPlan("class.refusal.design")
	case p.Rehearsal != 0 && (p.Rehearsal < minStudents || p.Rehearsal > seats):
		return p, badPlan("class.refusal.rehearsal", "least", minStudents, "most", seats, "count", seats)
	}
	for i, t := range start.Treatments {
		var err error
		if t.Name, err = readName(t.Name, i+1, p.Treatments); err != nil {
			return p, err
		}
		t.Payoffs = new(*cmp.Or(t.Payoffs, &c.options.Payoffs))
		if err := t.check(); err != nil {
			return p, err
		}
		p.Treatments = append(p.Treatments, t)
	}
	return p, nil
}

func readName(typed string, number int, earlier []Treatment) (string, error) {
	name, err := text.Name(typed)
	if refusal, ok := errors.AsType[*protocol.Error](err); ok && refusal.Text.Key == "refusal.name.blank" {
		return "", badPlan("class.refusal.name_blank", "number", number)
	} else if err != nil {
		return "", badPlan("class.refusal.name_long", "number", number, "most", protocol.MaxNameLength, "count", protocol.MaxNameLength)
	}
	for _, other := range earlier {
		if text.Fold(other.Name) == text.Fold(name) {
			return "", badPlan("class.refusal.names_alike", "first", other.Name, "second", name)
		}
	}
	return name, nil
}

func (t Treatment) check() error {
	switch p := t.Payoffs; {
	case t.Rounds != nil && t.Continue != nil:
		return badPlan("class.refusal.length_both", "name", t.Name)
	case t.Rounds == nil && t.Continue == nil:
		return badPlan("class.refusal.length_neither", "name", t.Name)
	case t.Rounds != nil && (*t.Rounds < 1 || *t.Rounds > maxRounds):
		return badPlan("class.refusal.rounds", "name", t.Name, "most", maxRounds, "count", maxRounds)
	case t.Continue != nil && (*t.Continue < 0 || *t.Continue > maxContinue):
		return badPlan("class.refusal.continue", "name", t.Name, "most", maxContinue)
	case max(p.Temptation, p.Reward, p.Punishment, p.Sucker) > duel.MaxPayoff,
		min(p.Temptation, p.Reward, p.Punishment, p.Sucker) < -duel.MaxPayoff:
		return badPlan("class.refusal.payoff_range", "name", t.Name, "least", -duel.MaxPayoff, "most", duel.MaxPayoff)
	}
	return duel.CheckPayoffs(*t.Payoffs)
}

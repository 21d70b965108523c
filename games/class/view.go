package class

import (
	"slices"

	"parlor/game/dice"
	"parlor/protocol"
)

type view struct {
	// Phase is "gathering", "running" or "ended".
	Phase      string     `json:"phase"`
	Cup        dice.Shown `json:"cup"`
	Plan       *plan      `json:"plan,omitempty"`
	Groups     []stage    `json:"groups"`
	Debrief    *Debrief   `json:"debrief,omitempty"`
	Slide      int        `json:"slide"`
	SlidesAway bool       `json:"slides_away,omitempty"`
	SlidesHeld bool       `json:"slides_held,omitempty"`
	// Earlier says, until a session starts, that the room had matches before it changed game.
	Earlier bool `json:"earlier,omitempty"`
	// Waiting is for the teacher alone, by group.
	Waiting [][]protocol.PlayerID `json:"waiting,omitempty"`
	You     *ownView              `json:"you,omitempty"`
}

// ownView is what a student knows of their own part.
type ownView struct {
	Reader bool   `json:"reader,omitempty"`
	Group  *int   `json:"group,omitempty"`
	Ready  string `json:"ready,omitempty"`
	Points int    `json:"points"`
	Match  int    `json:"match,omitempty"`
	// Computer says that the partner is one, or was covered by one in the last round.
	Computer bool          `json:"computer,omitempty"`
	Card     protocol.Card `json:"card,omitempty"`
	Rounds   []Result      `json:"rounds"`
	Summary  *summary      `json:"summary,omitempty"`
}

func (s *state) View(viewer protocol.PlayerID) any {
	v := view{
		Phase: "gathering", Cup: s.Shown(), Plan: s.Plan, Groups: []stage{},
		Debrief: s.Debrief, Slide: s.Slide, SlidesAway: s.SlidesAway, SlidesHeld: s.SlidesHeld,
	}
	switch {
	case s.running():
		v.Phase = "running"
	case s.Debrief != nil:
		v.Phase = "ended"
	default:
		v.Earlier = s.LastMatch > 0
	}
	for g, group := range s.Groups {
		v.Groups = append(v.Groups, group.stage)
		if viewer != "" && viewer == s.Teacher {
			v.Waiting = append(v.Waiting, s.waitingFor(g))
		}
	}
	if viewer != "" {
		v.You = s.ownView(viewer)
	}
	return v
}

func (s *state) ownView(viewer protocol.PlayerID) *ownView {
	own := &ownView{Reader: slices.Contains(s.Readers, viewer), Rounds: []Result{}}
	i := s.find(viewer)
	if i < 0 && own.Reader {
		return own
	} else if i < 0 {
		return nil
	}
	student := &s.Students[i]
	own.Group, own.Ready, own.Points, own.Match = new(student.Group), student.Ready, student.Points, student.Match
	own.Computer = student.Match > 0 && !s.Students[student.Partner].person()
	for round, t := range student.Turns {
		own.Rounds = append(own.Rounds, t.result(student.Match, round+1, s.Plan.treatmentOf(student.Match).Payoffs))
		own.Computer = t.has(otherIsComputer)
	}
	if s.running() {
		own.Card = student.Card
	} else {
		own.Summary = new(s.summarise(student))
	}
	return own
}

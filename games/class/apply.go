package class

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlor/game"
	"parlor/protocol"
)

func (s *state) Apply(event game.Event) error {
	switch e := event.Public.(type) {
	case attended:
		s.applyReader(event.By)
	case protocol.PlayerForgotten:
		s.Readers = slices.DeleteFunc(s.Readers, func(player protocol.PlayerID) bool { return player == e.Player })
	case started:
		return s.applyStart(e, event)
	case joined:
		return s.applyLatecomer(e, event.Secret)
	case protocol.HostChanged:
		s.Teacher = e.Host
	case reading:
		s.Groups[e.Group] = group{stage: e.stage()}
	case readied:
		s.applyReady(e, event.By)
	case matched:
		s.LastMatch = max(s.LastMatch, e.Match)
		return s.applyPairs(e, event.Secret)
	case Round:
		g := &s.Groups[e.Group]
		*g = group{stage: stage{Treatment: e.Treatment, Match: e.Match, Number: g.Number, Round: e.Round, Phase: phasePlaying, Students: g.Students}}
	case played:
		return s.applyCards(e, event)
	case closed:
		return s.applyClose(e, event.Secret)
	case drawn:
		g := &s.Groups[e.Group]
		g.Phase, g.Draw, g.Over = phaseDrawn, e.Draw, e.Over
	case redrawn:
		s.Groups[e.Group].Redraws++
	case finished:
		s.Groups[e.Group].Phase = phaseDone
	case Ended:
		s.Debrief, s.Groups, s.Totals, s.SlidesHeld = &e.Debrief, nil, nil, true
	case shown:
		s.Slide, s.SlidesAway, s.SlidesHeld = e.Slide, e.Away, false
	}
	return s.Cup.Apply(event)
}

func (s *state) applyReader(player protocol.PlayerID) {
	if !slices.Contains(s.Readers, player) {
		s.Readers = append(s.Readers, player)
	}
	if i := s.find(player); i >= 0 {
		s.Students[i].Reader = true
	}
}

func (s *state) applyStart(e started, event game.Event) error {
	var entries []entry
	if err := json.Unmarshal(event.Secret, &entries); err != nil {
		return err
	}
	s.session = session{Plan: &e.Plan, Teacher: event.By, Totals: make([]Totals, len(e.Plan.Treatments))}
	for _, stage := range e.Groups {
		s.Groups = append(s.Groups, group{stage: stage})
	}
	for _, entry := range entries {
		s.add(entry)
	}
	return nil
}

func (s *state) applyLatecomer(e joined, secret json.RawMessage) error {
	var latecomer entry
	if err := json.Unmarshal(secret, &latecomer); err != nil {
		return err
	}
	s.add(latecomer)
	if group := &s.Groups[e.Group]; group.Phase == phaseReading {
		group.Students++
	}
	return nil
}

func (s *state) add(e entry) {
	s.Students = append(s.Students, student{
		entry: e, Reader: slices.Contains(s.Readers, e.Player), Records: make([]record, len(s.Plan.Treatments)),
	})
}

// answerers lists whom an answer is from: its sender, or else the group's computer students.
func (s *session) answerers(g int, sender protocol.PlayerID) (students []*student) {
	if i := s.find(sender); i >= 0 {
		return []*student{&s.Students[i]}
	}
	for _, student := range s.members(g) {
		if student.simulated() && s.owes(student) {
			students = append(students, student)
		}
	}
	return students
}

func (s *session) applyReady(e readied, sender protocol.PlayerID) {
	group := &s.Groups[e.Group]
	for _, student := range s.answerers(e.Group, sender) {
		student.Ready = group.Treatment
	}
	if group.Phase == phaseReading {
		group.Done += max(e.Count, 1)
	}
}

func (s *session) applyPairs(e matched, secret json.RawMessage) error {
	var order []int
	if err := json.Unmarshal(secret, &order); err != nil {
		return err
	}
	group := &s.Groups[e.Group]
	group.Match, group.Number, group.Students, group.Paired = e.Match, e.Number, e.Students, true
	treatment, _ := s.Plan.locate(e.Match)
	for place, i := range order {
		student := &s.Students[i]
		student.Match, student.Partner, student.Turns = e.Match, order[place^1], nil
		student.Records[treatment].Subject.NewMatch()
	}
	return nil
}

func (s *session) applyCards(e played, event game.Event) error {
	var letters string
	if err := json.Unmarshal(event.Secret, &letters); err != nil {
		return err
	}
	students := s.answerers(e.Group, event.By)
	if len(letters) != len(students) {
		return fmt.Errorf("%d cards for %d students", len(letters), len(students))
	}
	for i, student := range students {
		student.Card, student.Missed = cardOf(letters[i:i+1] == letter(protocol.Defect)), false
	}
	s.Groups[e.Group].Done += len(students)
	return nil
}

func (s *session) applyClose(e closed, secret json.RawMessage) error {
	var missing fills
	if err := json.Unmarshal(secret, &missing); err != nil {
		return err
	}
	group := &s.Groups[e.Group]
	group.Phase, group.Over = phaseResult, e.Over
	for i, student := range s.paired(e.Group) {
		t := s.turnOf(i, missing)
		s.score(student, t)
		student.Turns, student.Missed = append(student.Turns, t), t.has(timedOut|covered)
	}
	for _, student := range s.paired(e.Group) {
		student.Card = ""
	}
	return nil
}

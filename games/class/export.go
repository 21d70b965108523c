package class

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"time"

	"parlor/game"
	"parlor/protocol"
)

type history = iter.Seq2[game.Event, error]

// overview is what an export must know before it reads a history from the start.
type overview struct {
	// finished is how many sessions are over. Only the last one can still be running.
	finished int
	// names are the latest.
	names map[protocol.PlayerID]string
}

// endsSession takes a change of game for an early end, so that no card is lost to it.
func endsSession(event game.Event) bool {
	switch event.Public.(type) {
	case Ended, protocol.GameSwitched:
		return true
	}
	return false
}

func survey(events history) (overview, error) {
	o := overview{names: map[protocol.PlayerID]string{}}
	begun := 0
	for event, err := range events {
		if err != nil {
			return o, err
		}
		if endsSession(event) {
			o.finished = begun
		}
		switch e := event.Public.(type) {
		case started:
			begun++
		case protocol.SeatTaken:
			o.names[e.Player] = cmp.Or(e.Name, o.names[e.Player])
		case protocol.Renamed:
			o.names[e.Player] = e.Name
		}
	}
	return o, nil
}

// replay calls visit before each event of a finished session is applied. It numbers those sessions from 1.
func (o overview) replay(events history, visit func(number int, s *session, event game.Event) error) error {
	var s state
	number, wanted := 0, false
	for event, err := range events {
		if err != nil {
			return err
		}
		if _, ok := event.Public.(started); ok {
			number++
			wanted = number <= o.finished
		}
		if !wanted {
			continue
		}
		if err := visit(number, &s.session, event); err != nil {
			return err
		}
		if err := s.Apply(event); err != nil {
			return err
		}
		wanted = !endsSession(event)
	}
	return nil
}

func exportRoster(events history, emit func(...any) error) error {
	o, err := survey(events)
	if err != nil {
		return err
	}
	if err := emit("session", "id", "name", "earnings"); err != nil {
		return err
	}
	return o.replay(events, func(number int, s *session, event game.Event) error {
		if !endsSession(event) {
			return nil
		}
		for _, student := range slices.SortedFunc(slices.Values(s.Students), func(a, b student) int { return a.ID - b.ID }) {
			if student.person() {
				if err := emit(number, student.ID, o.names[student.Player], student.Points); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func exportCards(events history, emit func(...any) error) error {
	o, err := survey(events)
	if err != nil {
		return err
	}
	if err := emit("session", "treatment", "id", "game", "period", "choice", "other.choice", "partner",
		"points", "milliseconds", "timed_out", "computer"); err != nil {
		return err
	}
	sheet := cardSheet{emit: emit, laid: map[int]time.Duration{}}
	return o.replay(events, sheet.read)
}

// cardSheet writes the rows of each round as it closes.
type cardSheet struct {
	emit  func(...any) error
	clock playClock
	// opened is by group, and laid by the id of a student whose card is down.
	opened [maxTreatments]time.Duration
	laid   map[int]time.Duration
}

func (c *cardSheet) read(number int, s *session, event game.Event) error {
	now := c.clock.read(event)
	switch e := event.Public.(type) {
	case Round:
		c.opened[e.Group] = now
	case played:
		for _, student := range s.answerers(e.Group, event.By) {
			c.laid[student.ID] = now
		}
	case closed:
		var missing fills
		if err := json.Unmarshal(event.Secret, &missing); err != nil {
			return err
		}
		return c.writeRound(number, s, e.Group, missing, now)
	}
	return nil
}

func (c *cardSheet) writeRound(number int, s *session, g int, missing fills, now time.Duration) error {
	idOf := func(i int) int {
		if missing[i].has(covered) {
			return s.Students[i].CoverID
		}
		return s.Students[i].ID
	}
	var order []int
	for i := range s.paired(g) {
		order = append(order, i)
	}
	// In the order of the students, the rows would tell who sat where.
	slices.SortFunc(order, func(a, b int) int { return idOf(a) - idOf(b) })
	group := &s.Groups[g]
	payoffs := s.Plan.treatmentOf(group.Match).Payoffs
	for _, i := range order {
		student, t, laid := &s.Students[i], s.turnOf(i, missing), now
		if student.Card != "" {
			laid = c.laid[student.ID]
		}
		mine, theirs := t.cards()
		if err := c.emit(number, group.Treatment, idOf(i), group.Match, group.Round, letter(mine), letter(theirs), idOf(student.Partner),
			t.points(payoffs), int((laid - c.opened[g]).Milliseconds()), t.has(timedOut), t.has(covered) || !student.person()); err != nil {
			return err
		}
	}
	return nil
}

// playClock tells the time of a session's events, and stands still while the room is paused.
type playClock struct {
	elapsed time.Duration
	last    time.Time
	paused  bool
}

func (c *playClock) read(event game.Event) time.Duration {
	if _, begins := event.Public.(started); begins {
		*c = playClock{last: event.At}
	}
	if !c.paused {
		c.elapsed += max(0, event.At.Sub(c.last))
	}
	c.last = event.At
	if e, ok := event.Public.(protocol.Configured); ok {
		c.paused = e.Paused
	}
	return c.elapsed
}

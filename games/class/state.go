package class

import (
	"iter"
	"slices"

	"parlor/game/dice"
	"parlor/games/internal/estimate"
	"parlor/protocol"
)

// state keeps sums, and no cards but those of the matches in play. The rest are in the journal.
type state struct {
	dice.Cup
	// LastMatch is the highest number that a match has had.
	LastMatch int `json:"last_match"`
	// Readers have sent [Attend].
	Readers []protocol.PlayerID `json:"readers"`
	session
}

// session is the latest one, or zero before the first.
type session struct {
	Plan    *plan             `json:"plan"`
	Teacher protocol.PlayerID `json:"teacher"`
	// Groups is empty unless the session is running.
	Groups []group `json:"groups"`
	// Students only grows, so an index names one for the whole session.
	Students []student `json:"students"`
	// Totals are by treatment.
	Totals     []Totals `json:"totals"`
	Debrief    *Debrief `json:"debrief"`
	Slide      int      `json:"slide"`
	SlidesAway bool     `json:"slides_away,omitempty"`
	// SlidesHeld keeps the result off every screen until the teacher's first [Show], so that the class can guess it.
	SlidesHeld bool `json:"slides_held,omitempty"`
}

// The phases of a group.
const (
	phaseReading = "reading"
	phasePlaying = "playing"
	phaseResult  = "result"
	phaseDrawn   = "drawn"
	phaseDone    = "done"
)

// group is the students who play in step: the whole class, or one treatment's part of it.
type group struct {
	stage
	// Paired is set from a match's pairing until its first round.
	Paired bool `json:"paired,omitempty"`
	// Redraws counts this round's rolls that gave no draw.
	Redraws int `json:"redraws,omitempty"`
}

// stage is what everyone may know of a group.
type stage struct {
	Treatment string `json:"treatment"`
	// Match, and its Number in the treatment, are of the match to come while the group is reading.
	Match  int    `json:"match"`
	Number int    `json:"number"`
	Round  int    `json:"round"`
	Phase  string `json:"phase"`
	// Done of the Students are through the questions, or have a card down.
	Students int `json:"students"`
	Done     int `json:"done"`
	// Over says that the round was the match's last.
	Over bool `json:"over,omitempty"`
	Draw int  `json:"draw,omitempty"`
}

// entry is what is drawn for a student as they join.
type entry struct {
	// ID stands for them in the data, and CoverID for a computer that covers for them.
	ID      int `json:"id"`
	CoverID int `json:"cover,omitempty"`
	Group   int `json:"group,omitempty"`
	// Player is set for a person, and Temper for a rehearsal's computer student.
	// Each group has one entry with neither: the computer that meets the odd one out.
	Player protocol.PlayerID `json:"player,omitempty"`
	Temper temper            `json:"temper,omitzero"`
}

func (e *entry) person() bool    { return e.Player != "" }
func (e *entry) simulated() bool { return e.Temper != temper{} }
func (e *entry) spare() bool     { return !e.person() && !e.simulated() }

type student struct {
	entry
	Reader bool `json:"reader,omitempty"`
	// Ready is the last treatment whose questions they answered.
	Ready  string `json:"ready,omitempty"`
	Points int    `json:"points,omitempty"`
	// Missed says that they laid no card in their last round.
	Missed bool `json:"missed,omitempty"`
	// Records are by treatment.
	Records []record `json:"records,omitempty"`

	// The rest is of their latest match. Partner is an index, and Card is face down.
	Match   int           `json:"match,omitempty"`
	Partner int           `json:"partner,omitempty"`
	Card    protocol.Card `json:"card,omitempty"`
	Turns   []turn        `json:"turns,omitempty"`
}

// record sums the cards that a student chose in one treatment.
type record struct {
	Count
	Points  int              `json:"points,omitempty"`
	Subject estimate.Subject `json:"subject,omitzero"`
}

func (s *session) running() bool { return len(s.Groups) > 0 }

// find returns the index of a person, or -1.
func (s *session) find(player protocol.PlayerID) int {
	for i := range s.Students {
		if s.Students[i].person() && s.Students[i].Player == player {
			return i
		}
	}
	return -1
}

// members yields a group's students, and its spare computer.
func (s *session) members(g int) iter.Seq2[int, *student] {
	return func(yield func(int, *student) bool) {
		for i := range s.Students {
			if s.Students[i].Group == g && !yield(i, &s.Students[i]) {
				return
			}
		}
	}
}

// paired yields those who are in a group's match.
func (s *session) paired(g int) iter.Seq2[int, *student] {
	return func(yield func(int, *student) bool) {
		for i, student := range s.members(g) {
			if student.Match == s.Groups[g].Match && !yield(i, student) {
				return
			}
		}
	}
}

// owes reports whether a student has still to answer their group's questions, or to lay a card.
func (s *session) owes(student *student) bool {
	switch group := &s.Groups[student.Group]; group.Phase {
	case phaseReading:
		return !student.spare() && student.Ready != group.Treatment
	case phasePlaying:
		return !student.spare() && student.Match == group.Match && student.Card == ""
	}
	return false
}

func (s *session) waitingFor(g int) []protocol.PlayerID { return s.people(g, s.owes) }

// people lists the people in a group who pass a test.
func (s *session) people(g int, test func(*student) bool) []protocol.PlayerID {
	players := []protocol.PlayerID{}
	for _, student := range s.members(g) {
		if student.person() && test(student) {
			players = append(players, student.Player)
		}
	}
	return players
}

func (s *session) hasReaders() bool {
	return slices.ContainsFunc(s.Students, func(student student) bool { return student.Reader })
}

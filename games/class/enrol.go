package class

import (
	"math/rand/v2"
	"slices"

	"parlor/game"
	"parlor/protocol"
)

const (
	// maxEntries bounds a session's state, however many people come and go.
	maxEntries = 4 * seats
	// Ids have nine digits: R reads them as integers, and sessions hardly ever share one.
	leastID, idRange = 100_000_000, 900_000_000
)

// attendance is the status of everyone who is seated.
type attendance map[protocol.PlayerID]protocol.Status

func attendanceAt(table game.Table) attendance {
	statuses := make(attendance, len(table.Seats))
	for _, seat := range table.Seats {
		if seat.Player != "" {
			statuses[seat.Player] = seat.Status
		}
	}
	return statuses
}

// gone reports whether a person has left, or is away and has already been waited for in vain.
func (a attendance) gone(student *student) bool {
	status, seated := a[student.Player]
	return student.person() && (!seated || status == protocol.StatusAway && student.Missed)
}

// available lists the indexes of a group's students who can play a new match.
func (s *session) available(g int, here attendance) (indexes []int) {
	for i, student := range s.members(g) {
		if !student.spare() && !here.gone(student) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// newcomers lists those who are at their seats and not among the students.
func newcomers(table game.Table, students []student) (players []protocol.PlayerID) {
	known := make(map[protocol.PlayerID]bool, len(students))
	for i := range students {
		known[students[i].Player] = true
	}
	for _, seat := range table.Seats {
		if seat.Player != "" && seat.Player != table.Host && seat.Status != protocol.StatusAway && !known[seat.Player] {
			players = append(players, seat.Player)
		}
	}
	return players
}

// idSource draws ids that the session has not used.
type idSource struct {
	random *rand.Rand
	used   map[int]bool
}

func newIDSource(random *rand.Rand, students []student) idSource {
	ids := idSource{random, map[int]bool{}}
	for i := range students {
		ids.used[students[i].ID], ids.used[students[i].CoverID] = true, true
	}
	return ids
}

func (ids idSource) next() int {
	for {
		if id := leastID + ids.random.IntN(idRange); !ids.used[id] {
			ids.used[id] = true
			return id
		}
	}
}

func (c *class) start(table game.Table, start Start) ([]game.Event, error) {
	if c.running() {
		return nil, game.Refuse(protocol.CodeNotNow, "class.refusal.running")
	}
	p, err := c.readPlan(start)
	if err != nil {
		return nil, err
	}
	people := newcomers(table, nil)
	switch count := len(people) + p.Rehearsal; {
	case count < minStudents:
		return nil, game.Refuse(protocol.CodeNotNow, "class.refusal.too_few", "least", minStudents, "count", minStudents)
	case count < p.groups():
		return nil, game.Refuse(protocol.CodeNotNow, "class.refusal.too_few_to_split", "least", p.groups(), "count", p.groups())
	}

	entries := enrol(&p, people, rand.New(table.Random))
	next := session{Plan: &p, Teacher: table.Host}
	places := mail{}
	for _, e := range entries {
		next.Students = append(next.Students, student{entry: e})
		if e.person() {
			places[e.Player] = placed{e.Group}
		}
	}
	var stages []stage
	var readings []game.Event
	for g := range p.groups() {
		event := next.read(g, p.FirstMatch+g*p.Matches)
		stages, readings = append(stages, event.Public.(reading).stage()), append(readings, event)
	}
	return append([]game.Event{{Public: started{p, stages}, Secret: secret(entries), Private: places}}, readings...), nil
}

// enrol splits a class evenly and at random among the plan's groups.
func enrol(p *plan, people []protocol.PlayerID, random *rand.Rand) (entries []entry) {
	ids, groups := newIDSource(random, nil), p.groups()
	// The order of the groups decides which get the students left over.
	order := random.Perm(groups)
	for i, place := range random.Perm(len(people)) {
		entries = append(entries, entry{ID: ids.next(), CoverID: ids.next(), Group: order[place%groups], Player: people[i]})
	}
	for i := range p.Rehearsal {
		entries = append(entries, entry{ID: ids.next(), Group: order[len(entries)%groups], Temper: newTemper(i, p.Rehearsal, random)})
	}
	for g := range groups {
		entries = append(entries, entry{ID: ids.next(), Group: g})
	}
	return entries
}

// admit puts each latecomer in the smallest of the groups that have a match to come.
func (s *session) admit(table game.Table) (events []game.Event) {
	late := newcomers(table, s.Students)
	if len(late) == 0 {
		return nil
	}
	var open []int
	here, sizes := attendanceAt(table), make([]int, len(s.Groups))
	for g, group := range s.Groups {
		if sizes[g] = len(s.available(g, here)); group.Phase == phaseReading || group.Phase != phaseDone && !s.inLastMatch(g) {
			open = append(open, g)
		}
	}
	if len(open) == 0 {
		return nil
	}
	ids := newIDSource(rand.New(table.Random), s.Students)
	for _, player := range late[:min(len(late), maxEntries-len(s.Students))] {
		g := slices.MinFunc(open, func(a, b int) int { return sizes[a] - sizes[b] })
		sizes[g]++
		private := to(player, placed{g})
		if s.Groups[g].Phase == phaseReading {
			private = alsoTo(table.Host, awaited{g, player}, private)
		}
		events = append(events, game.Event{
			Public: joined{g}, Secret: secret(entry{ID: ids.next(), CoverID: ids.next(), Group: g, Player: player}), Private: private,
		})
	}
	return events
}

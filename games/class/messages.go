package class

import "parlor/protocol"

// Start is the host's command to begin a session.
type Start struct {
	// Treatments are 1 to 4, and each is played for Matches matches, 1 to 50.
	Treatments []Treatment `json:"treatments"`
	Matches    int         `json:"matches"`
	// Design is "within", the default, in which everyone plays each treatment
	// in turn, or "between", in which the class is split among them.
	Design string `json:"design,omitempty"`
	// Neutral has pages show the cards as A and B.
	Neutral bool `json:"neutral,omitempty"`
	// Hold lets students read the rules for as long as it takes, and not for a minute at most.
	Hold bool `json:"hold,omitempty"`
	// Rehearsal is how many computer students join in.
	Rehearsal int `json:"rehearsal,omitempty"`
}

// Treatment is one set of rules. It has either Rounds or Continue.
type Treatment struct {
	Name string `json:"name"`
	// Unnamed says that the teacher did not choose Name, so pages word one of their own in the reader's language.
	Unnamed bool `json:"unnamed,omitempty"`
	// Payoffs are the room's by default.
	Payoffs *protocol.Payoffs `json:"payoffs,omitempty"`
	// Rounds is a length that everyone knows, 1 to 100.
	Rounds *int `json:"rounds,omitempty"`
	// Continue is the percent chance of another round, 0 to 95.
	Continue *int `json:"continue,omitempty"`
}

// Attend says that a person is at this seat, who needs time to read. A program does not send it.
type Attend struct{}

// Ready says that a student has answered the questions on a treatment.
type Ready struct {
	Treatment string `json:"treatment"`
}

// Play lays a student's card.
type Play struct {
	Match int           `json:"match"`
	Round int           `json:"round"`
	Card  protocol.Card `json:"card"`
}

// Next is the host's command to close a round. Round 0 is the reading before the match.
type Next struct {
	Match int `json:"match"`
	Round int `json:"round"`
}

// End is the host's command to end a session early.
type End struct{}

// Show is the host's command to turn to a slide of the debrief, from 0.
type Show struct {
	Slide int `json:"slide"`
	// Away takes the slides off every screen, until a Show without it.
	Away bool `json:"away,omitempty"`
}

// Paired tells a student that they play in a match.
type Paired struct {
	Treatment string `json:"treatment"`
	Match     int    `json:"match"`
	// Computer is set for the odd one out.
	Computer bool `json:"computer,omitempty"`
}

// Round is the event of a round opening, for those who were [Paired] for its match.
type Round struct {
	Group     int    `json:"group,omitempty"`
	Treatment string `json:"treatment"`
	Match     int    `json:"match"`
	Round     int    `json:"round"`
}

// Result tells a student how their round went.
type Result struct {
	Match  int           `json:"match"`
	Round  int           `json:"round"`
	Card   protocol.Card `json:"card"`
	Other  protocol.Card `json:"other"`
	Points int           `json:"points"`
	// TimedOut says that Card was missing, and was played for them.
	TimedOut bool `json:"timed_out,omitempty"`
	// Computer says that Other was a computer's.
	Computer bool `json:"computer,omitempty"`
	// Covered says that they were gone, so a computer played Card and they earned nothing.
	Covered bool `json:"covered,omitempty"`
}

// Ended is the event of a session ending.
type Ended struct {
	Debrief Debrief `json:"debrief"`
}

// The other events, which pages follow.
type (
	attended struct{}
	// started has the students as its secret.
	started struct {
		Plan   plan    `json:"plan"`
		Groups []stage `json:"groups"`
	}
	reading struct {
		Group     int    `json:"group,omitempty"`
		Treatment string `json:"treatment"`
		Match     int    `json:"match"`
		Students  int    `json:"students"`
	}
	// joined has the latecomer as its secret.
	joined struct {
		Group int `json:"group,omitempty"`
	}
	// readied has a Count for computer students, who finish together.
	readied struct {
		Group int `json:"group,omitempty"`
		Count int `json:"count,omitempty"`
	}
	// matched has the students' indexes as its secret, in pairs.
	matched struct {
		Group    int `json:"group,omitempty"`
		Match    int `json:"match"`
		Number   int `json:"number"`
		Students int `json:"students"`
	}
	// played goes to every phone for every card, so it must stay small. Its secret
	// is the sender's card, or with a Count the cards of the computer students.
	played struct {
		Group int `json:"group,omitempty"`
		Count int `json:"count,omitempty"`
	}
	// closed has the missing cards as its secret.
	closed struct {
		Group int  `json:"group,omitempty"`
		Over  bool `json:"over,omitempty"`
	}
	drawn struct {
		Group int  `json:"group,omitempty"`
		Draw  int  `json:"draw"`
		Over  bool `json:"over,omitempty"`
	}
	// redrawn follows a roll that gives no draw.
	redrawn struct {
		Group int `json:"group,omitempty"`
	}
	finished struct {
		Group int `json:"group,omitempty"`
	}
	shown struct {
		Slide int  `json:"slide"`
		Away  bool `json:"away,omitempty"`
	}
)

// The other private messages, to a student.
type (
	attending struct{}
	placed    struct {
		Group int `json:"group"`
	}
	through  Ready
	cardDown Play
)

// The private messages that keep the teacher's list of whom a group waits for.
type (
	waiting struct {
		Group   int                 `json:"group,omitempty"`
		Players []protocol.PlayerID `json:"players"`
	}
	awaited struct {
		Group  int               `json:"group,omitempty"`
		Player protocol.PlayerID `json:"player"`
	}
	answered awaited
)

// Type implements [protocol.Payload].
func (Start) Type() string { return "class.start" }

// Type implements [protocol.Payload].
func (Attend) Type() string { return "class.attend" }

// Type implements [protocol.Payload].
func (Ready) Type() string { return "class.ready" }

// Type implements [protocol.Payload].
func (Play) Type() string { return "class.play" }

// Type implements [protocol.Payload].
func (Next) Type() string { return "class.next" }

// Type implements [protocol.Payload].
func (End) Type() string { return "class.end" }

// Type implements [protocol.Payload].
func (Show) Type() string { return "class.show" }

// Type implements [protocol.Payload].
func (Paired) Type() string { return "class.paired" }

// Type implements [protocol.Payload].
func (Round) Type() string { return "class.round" }

// Type implements [protocol.Payload].
func (Result) Type() string { return "class.result" }

// Type implements [protocol.Payload].
func (Ended) Type() string { return "class.ended" }

func (attended) Type() string  { return "class.attended" }
func (started) Type() string   { return "class.started" }
func (reading) Type() string   { return "class.reading" }
func (joined) Type() string    { return "class.joined" }
func (readied) Type() string   { return "class.readied" }
func (matched) Type() string   { return "class.matched" }
func (played) Type() string    { return "class.played" }
func (closed) Type() string    { return "class.closed" }
func (drawn) Type() string     { return "class.drawn" }
func (redrawn) Type() string   { return "class.redrawn" }
func (finished) Type() string  { return "class.finished" }
func (shown) Type() string     { return "class.shown" }
func (attending) Type() string { return "class.attending" }
func (placed) Type() string    { return "class.placed" }
func (through) Type() string   { return "class.through" }
func (summary) Type() string   { return "class.summary" }
func (waiting) Type() string   { return "class.waiting" }
func (awaited) Type() string   { return "class.awaited" }
func (answered) Type() string  { return "class.answered" }
func (cardDown) Type() string  { return "class.card" }

package craps

import "parlor/protocol"

// spot is the one definition of a bet: what players are told, and how it is decided.
type spot struct {
	protocol.CrapsSpot
	// decide sees the layout as it was before the roll.
	decide func(before layout, r roll) verdict
}

// verdict is what a roll does to a bet. The zero verdict leaves it standing.
type verdict struct {
	outcome protocol.Outcome
	pays    odds
}

// odds pay win chips for every per chips staked.
type odds struct{ win, per protocol.Chips }

var (
	evens = odds{1, 1}
	loses = verdict{outcome: protocol.OutcomeLose}
)

func wins(pays odds) verdict { return verdict{outcome: protocol.OutcomeWin, pays: pays} }

var passLine = &spot{
	CrapsSpot: protocol.CrapsSpot{
		ID: "pass", Name: "Pass line", Window: windowComeOut, Contract: true,
		Help:   "Wins on a come-out 7 or 11 and loses on 2, 3 or 12. Any other number becomes the point, which must roll again before a 7.",
		Closed: "The point is set, so the pass line is closed until it is decided.",
	},
	decide: func(before layout, r roll) verdict {
		switch call(before.point, r) {
		case protocol.CallNatural, protocol.CallPointMade:
			return wins(evens)
		case protocol.CallCraps, protocol.CallSevenOut:
			return loses
		}
		return verdict{}
	},
}

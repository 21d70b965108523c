package craps

import "parlor/protocol"

// roll is how two dice landed.
type roll [2]int

func (r roll) total() int { return r[0] + r[1] }

// layout is all that the table remembers of past rolls and that a bet can depend on.
type layout struct {
	point int
}

func (g *craps) layout() layout { return layout{point: g.Point} }

// call says what a roll means for a line bet whose point is point, 0 for none yet.
func call(point int, r roll) protocol.Call {
	switch total := r.total(); {
	case point == 0 && (total == 7 || total == 11):
		return protocol.CallNatural
	case point == 0 && (total == 2 || total == 3 || total == 12):
		return protocol.CallCraps
	case point == 0:
		return protocol.CallPointSet
	case total == point:
		return protocol.CallPointMade
	case total == 7:
		return protocol.CallSevenOut
	}
	return protocol.CallNoChange
}

func (l layout) after(r roll) layout {
	switch call(l.point, r) {
	case protocol.CallPointSet:
		l.point = r.total()
	case protocol.CallPointMade, protocol.CallSevenOut:
		l.point = 0
	}
	return l
}

// The windows in which spots take bets.
const windowComeOut = "come_out"

func (l layout) openWindows() []string {
	open := []string{}
	if l.point == 0 {
		open = append(open, windowComeOut)
	}
	return open
}

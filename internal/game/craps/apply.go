package craps

import (
	"encoding/json"
	"maps"

	"parlor/internal/game"
	"parlor/protocol"
)

func (g *craps) Apply(event game.Event) error {
	switch e := event.Public.(type) {
	case protocol.CrapsCommitted:
		g.Commit = e.Commit
		return json.Unmarshal(event.Secret, &g.Secret)
	case protocol.CrapsChipsMoved:
		maps.Copy(g.Players, e.Players)
		g.countTimeout(event.By, "")
	case protocol.CrapsTurn:
		g.Shooter, g.Waiting = e.Shooter, e.Waiting
		g.countTimeout(event.By, e.TimedOut)
	case protocol.CrapsRolled:
		g.applyRoll(e)
		g.countTimeout(event.By, e.TimedOut)
		return json.Unmarshal(event.Secret, &g.Secret)
	case protocol.StatusChanged:
		delete(g.Timeouts, e.Player)
	case protocol.SeatFreed:
		delete(g.Timeouts, e.Player)
	case protocol.PlayerForgotten:
		delete(g.Players, e.Player)
	}
	return nil
}

func (g *craps) applyRoll(e protocol.CrapsRolled) {
	g.Roll, g.Point, g.Commit = e.Roll+1, e.Point, e.NextCommit
	g.Shooter, g.Waiting, g.Open = e.Shooter, e.Waiting, e.Open
	maps.Copy(g.Players, e.Players)
	g.Recent = game.Recent(g.Recent, protocol.CrapsRememberedRolls,
		protocol.CrapsPastRoll{Roll: e.Roll, Dice: e.Dice, Call: e.Call})
}

func (g *craps) countTimeout(acted, timedOut protocol.PlayerID) {
	delete(g.Timeouts, acted)
	if timedOut != "" {
		g.Timeouts[timedOut]++
	}
}

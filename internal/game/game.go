// Package game says what a room needs of a game. A game is pure rules: it has
// no I/O, goroutines, clock or randomness but what the room hands it.
package game

import (
	"encoding/json"
	"time"

	"parlor/internal/wire"
	"parlor/protocol"
)

// Kind is a game that a room can hold.
type Kind struct {
	Info protocol.GameInfo
	// Commands and Events are the messages that the game takes and stores.
	Commands, Events wire.Types
	// Questions are the messages that the game answers as an [Adviser].
	Questions wire.Types
	// Exports are the tables that anyone who may watch a room can download.
	Exports []Export
	// New returns a game that nobody has played, or refuses the options. They
	// have been through [Kind.FillOptions]. Played is [Game.Played] of the
	// room's last game of this kind, so that numbers never restart.
	New func(options json.RawMessage, played int) (Game, error)
}

// Game is the rules and state of one room's game. Only Apply may change it.
type Game interface {
	// Decide turns a command into at least one event, or refuses it with a
	// [*protocol.Error]. The player need not be seated.
	Decide(table Table, player protocol.PlayerID, command protocol.Payload) ([]Event, error)
	// Reconcile returns the events, if any, that bring the game in line with
	// who is at the table.
	Reconcile(table Table) []Event
	// Next lists what the game will do unless something else happens first.
	Next(table Table) []Step
	// Perform returns the events of a step that has come due.
	Perform(table Table, step Step) []Event
	// Apply records a stored event, the room's own included.
	Apply(event Event) error
	// View is the state as a player may see it. The empty id is the public.
	View(viewer protocol.PlayerID) any
	// Grace is how long after going away a player's seat is safe from newcomers.
	Grace(player protocol.PlayerID) time.Duration
	// Played counts the rolls or games that have been given a number.
	Played() int
	// State points to all that Apply changes, for snapshots in JSON.
	State() any
}

// Adviser is a [Game] whose kind has questions. Anyone may ask one, even with
// the watch code, so an answer must hold nothing secret.
type Adviser interface {
	// Answer changes nothing. It refuses with a [*protocol.Error].
	Answer(question protocol.Payload) (protocol.Payload, error)
}

// Renewer is a [Game] that holds a secret which is worthless once known.
type Renewer interface {
	// Renew returns at least one event, to replace the secret. The room has
	// been restored from a backup, and the original may have revealed it.
	Renew(table Table) []Event
}

// Event is a fact. It carries its amounts, so that a later change to the rules
// cannot rewrite history.
type Event struct {
	// Public is stored, then sent to everyone.
	Public protocol.Payload
	// Secret is stored and never sent.
	Secret json.RawMessage
	// Private is sent to the player whose command this was, and never stored.
	Private protocol.Payload
	// By is the player whose command this was. The room sets it for Apply.
	By protocol.PlayerID
}

// Announce returns events that hold no secret.
func Announce(payloads ...protocol.Payload) []Event {
	events := make([]Event, len(payloads))
	for i, payload := range payloads {
		events[i].Public = payload
	}
	return events
}

// SitOut is the one room event that a game may decide: a player has timed out
// too often, and is skipped until they next act.
func SitOut(player protocol.PlayerID) Event {
	return Event{Public: protocol.StatusChanged{Player: player, Status: protocol.StatusSittingOut}}
}

// Step is something that a game does by itself after a wait. The wait runs for
// as long as [Game.Next] keeps returning an equal step.
type Step struct {
	Name   string
	Player protocol.PlayerID
	// Game, Turn and Side tell steps of the same name apart.
	Game, Turn int
	Side       protocol.Side
	After      time.Duration
	// Countdown shows the wait to viewers as a [protocol.Clock].
	Countdown bool
	// Unattended lets the step run for spectators alone.
	Unattended bool
}

// Recent appends to a list that keeps only its last limit items.
func Recent[T any](list []T, limit int, items ...T) []T {
	list = append(list, items...)
	return list[max(0, len(list)-limit):]
}

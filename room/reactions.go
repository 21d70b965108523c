package room

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/wire"
	"parlor/protocol"
)

const reactionsEvery = time.Second / 2

var knownReactions = []protocol.Reaction{
	protocol.ReactionClap, protocol.ReactionLaugh, protocol.ReactionGasp, protocol.ReactionFire, protocol.ReactionGroan,
}

// react only counts, so that what a room sends does not grow with its crowd.
func (r *Room) react(v *viewer, message protocol.Message) error {
	command, ok := protocol.As[protocol.React](message)
	switch {
	case !ok || !slices.Contains(knownReactions, command.Reaction):
		return protocol.CodeBadMessage.Errorf("A reaction is one of %q.", knownReactions)
	case r.People[v.ID].Muted:
		return errMuted
	case !r.config.NoLimits && !v.reactionBudget().Allow():
		return protocol.CodeRateLimited.Errorf("You are reacting too fast. Wait a second.")
	}
	r.reactions[string(command.Reaction)]++
	return nil
}

func (v *viewer) reactionBudget() *rate.Limiter {
	if v.reactions == nil {
		v.reactions = rate.NewLimiter(protocol.ReactionsPerSecond, protocol.ReactionBurst)
	}
	return v.reactions
}

func (r *Room) sendReactions() {
	r.broadcast(wire.Message("", protocol.Reactions{Counts: r.reactions}))
	clear(r.reactions)
}

package tournament

import (
	"hash/fnv"
	"math/rand/v2"

	"parlor/internal/game/dilemma/strategy"
)

// A pair is two entrants, by their places in the tournament. The lesser id is
// on the left, so that their games do not depend on the order of the list.
type pair struct {
	left, right int
	// key is a hash of the two ids.
	key uint64
}

func pairUp(entrants []*strategy.Strategy) []pair {
	var pairs []pair
	for left, a := range entrants {
		for right, b := range entrants {
			if a.ID <= b.ID {
				hash := fnv.New64a()
				hash.Write([]byte(a.ID + " " + b.ID))
				pairs = append(pairs, pair{left, right, hash.Sum64()})
			}
		}
	}
	return pairs
}

// A game is two players at a table. One value serves for game after game, so
// that playing allocates nothing.
type game struct {
	left, right strategy.Player
	random      rand.PCG
	// flipBelow is the noise, as a share of 2³².
	flipBelow uint64
}

// start begins a pair's game of one repeat, with chances that are its alone.
func (g *game) start(t *Tournament, p pair, repeat int64) {
	stream := scramble(t.seed) ^ p.key
	g.random.Seed(scramble(stream), scramble(stream+1+uint64(repeat)))
	g.left, g.right = t.entrants[p.left].Start(&g.random), t.entrants[p.right].Start(&g.random)
	g.flipBelow = uint64(t.noise * (1 << 32))
}

// scramble is SplitMix64's finaliser: neighbouring numbers give unrelated seeds.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// A move is a card as it was turned over.
type move struct {
	card    strategy.Card
	mistake bool
}

func (g *game) playRound() (left, right move) {
	left.card, right.card = g.left.Choose(), g.right.Choose()
	if g.flipBelow > 0 {
		draw := g.random.Uint64() // half for each card
		left, right = g.fumble(left, uint32(draw)), g.fumble(right, uint32(draw>>32))
	}
	g.left.Observe(left.card, right.card)
	g.right.Observe(right.card, left.card)
	return left, right
}

func (g *game) fumble(meant move, draw uint32) move {
	if uint64(draw) < g.flipBelow {
		return move{meant.card.Opposite(), true}
	}
	return meant
}

package strategy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"parlor/protocol"
)

// All returns every strategy, the featured ones first.
func All() []*Strategy { return slices.Clone(catalog) }

var bySpelling = func() map[string]*Strategy {
	index := make(map[string]*Strategy, 2*len(catalog))
	for _, s := range catalog {
		index[s.ID], index[dashed(s.Name)] = s, s
	}
	return index
}()

// Find returns the strategy with this id or name, whatever its case and
// however its words are separated.
func Find(id string) (*Strategy, error) {
	spelling := dashed(id)
	if s := bySpelling[spelling]; s != nil {
		return s, nil
	}
	return nil, protocol.CodeUnknownStrategy.Errorf("There is no strategy %.40q. Did you mean %s?", id, nearest(spelling).ID)
}

func dashed(typed string) string {
	words := strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool {
		return r == '-' || r == '_' || unicode.IsSpace(r)
	})
	return strings.Join(words, "-")
}

func nearest(spelling string) *Strategy {
	spelling = fmt.Sprintf("%.40s", spelling) // the distance costs time for every character
	return slices.MinFunc(catalog, func(a, b *Strategy) int {
		return cmp.Compare(levenshtein.ComputeDistance(spelling, a.ID), levenshtein.ComputeDistance(spelling, b.ID))
	})
}

package memory_test

import (
	"testing"

	"parlor/internal/journal"
	"parlor/internal/journal/journaltest"
	"parlor/internal/journal/memory"
)

func TestKeepsTheJournalContract(t *testing.T) {
	journaltest.Run(t, func(*testing.T) journal.Store { return memory.New() })
}

package protocol_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"parlor/protocol"
)

func ExampleIdentify() {
	fmt.Println(protocol.Identify("abcdefghijklmnopqrstuv"))
	// Output: f69f9b70-d1c9-8544-a258-ca76f8b0a7a4 <nil>
}

func TestEveryTokenGivesAVersion8UUID(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		player, err := protocol.Identify(rapid.StringMatching(`[A-Za-z0-9_-]{22,128}`).Draw(t, "token"))
		if err != nil {
			t.Fatal(err)
		}
		if id, err := uuid.Parse(string(player)); err != nil || id.Version() != 8 || id.Variant() != uuid.RFC4122 {
			t.Fatalf("%s is not a version 8 UUID", player)
		}
	})
}

func TestAMalformedTokenIsRefusedWithoutBeingRepeated(t *testing.T) {
	const valid = "abcdefghijklmnopqrstuv"
	for _, token := range []string{valid[1:], strings.Repeat("a", 129), valid + "\n", valid + "=", valid + "é", " " + valid} {
		_, err := protocol.Identify(token)
		refusal, ok := errors.AsType[*protocol.Error](err)
		if !ok || refusal.Code != protocol.CodeBadToken || strings.Contains(refusal.Message, token) {
			t.Errorf("Identify(%q) = %v", token, err)
		}
	}
}

func TestNewTokensAreValidAndDistinct(t *testing.T) {
	first, err := protocol.Identify(protocol.NewToken())
	if err != nil {
		t.Fatal(err)
	}
	if second, _ := protocol.Identify(protocol.NewToken()); first == second {
		t.Errorf("two tokens both give %s", first)
	}
}

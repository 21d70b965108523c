package hub_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"parlor/internal/parlortest"
	"parlor/protocol"
)

func TestBadInputGetsAnErrorChangesNothingAndLeavesTheSocketOpen(t *testing.T) {
	server := parlortest.Start(t)
	code := server.Create(craps).Code
	server.Sit(code, "Shooter")
	p := server.Sit(code, "Ada")
	before := len(server.History(code))
	bet := func(amount string) string {
		return `{"type":"craps.bet","id":"a","data":{"spot":"pass","amount":` + amount + `}}`
	}
	for _, tc := range []struct {
		message, id string
		refusal     protocol.ErrorCode
	}{
		{``, "", protocol.CodeBadMessage},
		{`{"type":`, "", protocol.CodeBadMessage},
		{`null`, "", protocol.CodeBadMessage},
		{`[]`, "", protocol.CodeBadMessage},
		{"{\"type\":\"chat\",\"data\":{\"text\":\"\xff\"}}", "", protocol.CodeBadMessage},
		{`{"type":"stand","id":"` + strings.Repeat("a", 65) + `"}`, "", protocol.CodeBadMessage},
		{`{"id":"a"}`, "a", protocol.CodeBadMessage},
		{`{"type":"dance","id":"a"}`, "a", protocol.CodeUnknownCommand},
		{`{"type":"join","id":"a","data":{"protocol":1}}`, "a", protocol.CodeUnknownCommand},
		{`{"type":"craps.roll","id":"a"}`, "a", protocol.CodeNotYourTurn},
		{bet(`-5`), "a", protocol.CodeBadAmount},
		{bet(`1.5`), "a", protocol.CodeBadMessage},
		{bet(`"5"`), "a", protocol.CodeBadMessage},
		{bet(`1e99`), "a", protocol.CodeBadMessage},
		{bet(`9223372036854775807`), "a", protocol.CodeNotEnoughChips},
	} {
		p.Write(websocket.MessageText, tc.message)
		if got := p.Await("error"); got.Refusal() != tc.refusal || got.ID != tc.id {
			t.Errorf("%q got %s; want %s with id %q", tc.message, got.Raw, tc.refusal, tc.id)
		}
	}
	p.Write(websocket.MessageBinary, `{"type":"stand"}`)
	if got := p.Await("error"); got.Refusal() != protocol.CodeBadMessage {
		t.Errorf("a binary message got %s", got.Raw)
	}
	if after := len(server.History(code)); after != before {
		t.Errorf("the history grew from %d to %d", before, after)
	}
}

func TestAMessageMayBeExactly16KiB(t *testing.T) {
	server := parlortest.Start(t)
	code := server.Create(craps).Code
	const ping = `{"type":"ping"}`
	for _, excess := range []int{1, 1 << 20} {
		p := server.Join(code, "Ada", "")
		largest := ping + strings.Repeat(" ", protocol.MaxMessageBytes-len(ping))
		p.Write(websocket.MessageText, largest)
		p.Await("pong")
		p.Write(websocket.MessageText, largest+strings.Repeat(" ", excess))
		if refusal, closed := p.Await("error").Refusal(), p.Closed(); refusal != protocol.CodeTooLarge || closed != protocol.CloseTooLarge {
			t.Errorf("%d bytes too many: %q and %d", excess, refusal, closed)
		}
	}
}

func TestCommandsPastTheBurstAreRefusedUntilTheRateAllowsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := parlortest.StartInMemory(t)
		p := server.Join(server.Create(craps).Code, "Ada", "")
		for _, allowed := range []int{protocol.CommandBurst, protocol.CommandsPerSecond} {
			for range allowed {
				p.Must(protocol.Ping{})
			}
			if reply := p.Do(protocol.Ping{}); reply.Refusal() != protocol.CodeRateLimited {
				t.Errorf("command %d got %s", allowed+1, reply.Raw)
			}
			time.Sleep(time.Second + time.Millisecond)
		}
	})
}

func TestASustainedFloodClosesOnlyItsOwnSocket(t *testing.T) {
	server := parlortest.Start(t)
	code := server.Create(craps).Code
	flooder, other := server.Join(code, "Flo", ""), server.Join(code, "Ada", "")
	for range 2000 {
		if flooder.WS.Write(t.Context(), websocket.MessageText, []byte(`{"type":"ping"}`)) != nil {
			break
		}
	}
	if closed := flooder.Closed(); closed != protocol.CloseFlood {
		t.Errorf("closed with %d", closed)
	}
	other.Must(protocol.Sit{})
}

func TestASlowViewerIsDroppedWithoutHoldingUpTheRoom(t *testing.T) {
	t.Parallel()
	server := parlortest.Start(t, parlortest.NoLimits)
	code := server.Create(craps).Code
	slow, talker := server.Join(code, "Slow", ""), server.Sit(code, "Ada")
	const chats = 600 // of 3 KB each, since JSON escapes every character
	for range chats {
		talker.Must(protocol.Chat{Text: strings.Repeat("<", protocol.MaxChatLength)})
	}
	// The socket is cut if the close frame, too, goes unread for long.
	if closed := slow.Closed(); closed != protocol.CloseTooSlow && closed != -1 {
		t.Errorf("closed with %d", closed)
	}
	if got := parlortest.Count(slow.Seen, "chat_posted"); got == chats {
		t.Error("the whole backlog was kept")
	}
	if seq := server.Join(code, "Slow", slow.Welcome.You.Token).Welcome.Seq; seq < chats {
		t.Errorf("rejoined at event %d", seq)
	}
}

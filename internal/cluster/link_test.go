package cluster

import (
	"bytes"
	"testing"

	"parlor/internal/natstest"
	"parlor/internal/parlortest"
)

// packetsOf returns the packets that carry each of the notes.
func packetsOf(t *testing.T, notes ...*note) (packets [][]byte) {
	conn := natstest.Start(t, 1).Connect()
	sent, err := conn.SubscribeSync("to")
	parlortest.Check(t, err)
	sender, writer := newLink(conn.Conn, "to", ""), packetWriter{}
	for _, n := range notes {
		sender.send(n)
		parlortest.Check(t, writer.flush(sender))
	}
	for range writer.sent {
		packet, err := sent.NextMsg(parlortest.Patience)
		parlortest.Check(t, err)
		packets = append(packets, packet.Data)
	}
	return packets
}

func TestANoteLargerThanAPacketArrivesWhole(t *testing.T) {
	frame := bytes.Repeat([]byte("welcome"), 400_000)
	var got []*note
	receiver := newLink(nil, "", "")
	for _, packet := range packetsOf(t, &note{Frames: [][]byte{frame}}, &note{Caller: 2}) {
		receiver.receive(packet, func(n *note) { got = append(got, n) })
	}
	if len(got) != 2 || !bytes.Equal(got[0].Frames[0], frame) || got[1].Caller != 2 {
		t.Errorf("got %d notes, and not the two that were sent", len(got))
	}
}

func TestALostPacketEndsTheLinkBeforeAnyLaterNote(t *testing.T) {
	packets := packetsOf(t, &note{Caller: 1}, &note{Caller: 2}, &note{Caller: 3})
	var last uint64
	receiver := newLink(nil, "", "")
	for _, i := range []int{0, 2, 1} {
		receiver.receive(packets[i], func(n *note) { last = n.Caller })
	}
	if last != 1 || !receiver.isClosed() {
		t.Errorf("the last note was %d, and closed is %v", last, receiver.isClosed())
	}
}

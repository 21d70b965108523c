import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../core/connection.js";

function connect(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [sockets, ended] = [[], []];
  globalThis.WebSocket = class {
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send(frame) {
      this.sent.push(JSON.parse(frame));
    }
    close() {}
    hear(message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
    admit() {
      this.onopen();
      this.hear({ type: "welcome" });
    }
  };
  const connection = new Connection(
    "ws://test",
    { token: "t" },
    { message() {}, lost() {}, ended: (why) => ended.push(why.code) },
  );
  const pass = (seconds) => {
    for (let i = 0; i < seconds * 10; i++) t.mock.timers.tick(100);
  };
  return { connection, sockets, ended, pass };
}

test("an unanswered command is sent again under its id", async (t) => {
  const { connection, sockets, pass } = connect(t);
  sockets[0].admit();
  const answer = connection.send("sit", {});
  sockets[0].onclose({ code: 4000 });
  pass(1);
  sockets[1].admit();
  assert.deepEqual(sockets[1].sent, sockets[0].sent);
  sockets[1].hear({ type: "ack", id: sockets[1].sent[1].id, data: { seq: 7 } });
  assert.equal(await answer, 7);
});

test("silence brings a ping, and then a new socket", (t) => {
  const { sockets, pass } = connect(t);
  sockets[0].admit();
  pass(11);
  assert.equal(sockets[0].sent.at(-1).type, "ping");
  pass(6);
  assert.equal(sockets.length, 2);
});

test("a stuck connect is given up, and waking waits out no delay", (t) => {
  const { connection, sockets, pass } = connect(t);
  pass(7);
  assert.equal(sockets.length, 2);
  connection.wake();
  assert.equal(sockets.length, 3);
});

test("a final close code ends the visit with the server's reason", (t) => {
  const { sockets, ended, pass } = connect(t);
  sockets[0].hear({ type: "error", data: { code: "bad_name", message: "" } });
  sockets[0].onclose({ code: 4500 });
  pass(60);
  assert.deepEqual([ended, sockets.length], [["bad_name"], 1]);
});

test("no more commands wait than the server can recognise when they are sent again", async (t) => {
  const { connection } = connect(t);
  for (let i = 0; i < 32; i++) connection.send("chat", { text: "hi" });
  await assert.rejects(connection.send("chat", { text: "hi" }), { code: "rate_limited" });
});

// What surrounds a live game: its chat, its news, and the signs that it is your turn.
import { button, h, icon } from "../core/dom.js";
import { glimpse, toast } from "../core/feedback.js";
import { count, isolate } from "../core/format.js";
import { recall, remember } from "../core/memory.js";
import { rememberRoom } from "../core/recent.js";
import { Chat } from "./chat.js";
import { countdown } from "./clocks.js";
import { dock } from "./dock.js";
import { inviteCard, openInvite } from "./invite.js";
import { openMenu } from "./menu.js";
import { Reactions } from "./reactions.js";
import { Shell } from "./shell.js";
import { isHost, isSeated, me, nameOf } from "./state.js";
import { television } from "./television.js";

/** @import { Message } from "../protocol.js" */
/** @import { Table, View } from "./game.js" */

/** At a larger table, people coming, going and chatting is not news. */
const SMALL_TABLE = 8;

const buzz = () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(60);

export class Live {
  #reactions = new Reactions();
  #myTurn = false;
  #queued = false;
  /** Set while a seat that was waited for has not been noticed. */
  #seatIsNew = false;
  #table;
  #view;
  #link;
  #shell;
  #chat;

  /**
   * @param {HTMLElement} app
   * @param {Table<any>} table
   * @param {View} view
   * @param {{reconnecting: boolean}} link
   */
  constructor(app, table, view, link) {
    this.#table = table;
    this.#view = view;
    this.#link = link;
    this.#shell = new Shell(app, table, view);
    this.#chat = new Chat(table);
    if (table.state.you.watch_only) television.start();
  }

  /** @param {Message} message */
  applied({ type, data }) {
    const { state } = this.#table;
    if (type === "reactions") this.#reactions.show(data.counts);
    if (["welcome", "configured", "host_changed"].includes(type)) this.#rememberVisit();
    const news = this.#news({ type, data });
    if (news) toast(news);
    this.#queued = state.room.queue.includes(me(state));
    if (type !== "chat_posted" || data.player === state.you.id) return undefined;
    this.#chat.unread++;
    if (!this.#shell.showsChat && !state.you.watch_only && state.room.seats.length <= SMALL_TABLE)
      glimpse(`${isolate(data.name)}: ${isolate(data.text)}`);
    return `${isolate(data.name)} says: ${data.text}`;
  }

  /** @param {Message} message */
  #news({ type, data }) {
    const { state } = this.#table;
    if (this.#queued && isSeated(state)) {
      this.#seatIsNew = document.hidden;
      buzz();
      return "A seat is yours.";
    }
    if (type === "host_changed" && isHost(state)) return "You are the host now. The controls are in the menu.";
    if (type === "game_switched") return "The host has started a new game.";
    const moved = { seat_taken: "sat down", seat_freed: "left the table" }[type];
    return (
      moved &&
      data.player !== state.you.id &&
      state.room.seats.length <= SMALL_TABLE &&
      `${nameOf(state, data.player)} ${moved}.`
    );
  }

  #rememberVisit() {
    const { state } = this.#table;
    const { code, watch, title, game, people } = state.room;
    if (code) rememberRoom({ code, watch, title, game, host: state.room.owner === me(state) || isHost(state) });
    if (!recall("name")) remember("name", people[state.you.id]?.name);
  }

  #signalTurn() {
    const { room } = this.#table.state;
    const myTurn = !room.paused && this.#view.myTurn();
    if (myTurn && !this.#myTurn) buzz();
    this.#myTurn = myTurn;
    this.#seatIsNew &&= document.hidden;
    const call = myTurn ? "● Your turn · " : this.#seatIsNew ? "● A seat is yours · " : "";
    document.title = `${call}${isolate(room.title)} · Parlor`;
  }

  render() {
    const table = this.#table;
    const { state } = table;
    const { status, controls } = dock(table, this.#view);
    // Presence lags a seat by up to a second, during which its player still counts as a spectator.
    const spectators =
      state.presence.spectators - Number(isSeated(state) && !state.presence.online.includes(state.you.id));
    const shownCode = television.invite;
    this.#signalTurn();
    this.#shell.render({
      mode: state.you.watch_only ? "tv" : "",
      subtitle: spectators > 0 && count(spectators, "spectator"),
      action: button(".invite", state.room.code ? "Invite" : "Share", () => openInvite(table), {
        "aria-keyshortcuts": "I",
      }),
      menu: button(".plain", icon("M4 7h16M4 12h16M4 17h16"), () => openMenu(table, this.#view), {
        "aria-label": "Menu",
        "aria-keyshortcuts": "M",
      }),
      overlay: this.#reactions.sky,
      aside: shownCode && inviteCard(shownCode, table.refresh),
      chat: this.#chat,
      dock: [
        h(
          "p.status",
          null,
          this.#link.reconnecting
            ? h("span.reconnecting", null, "Reconnecting…")
            : [h("span", null, status), countdown(state)],
        ),
        h("div.controls", null, controls, !isSeated(state) && this.#reactions.buttons(table)),
      ],
    });
  }
}

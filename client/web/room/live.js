// What surrounds a live game: its chat, its news, and the signs that it is your turn.
import { button, h, icon } from "../core/dom.js";
import { isolate } from "../core/format.js";
import { recall, remember } from "../core/memory.js";
import { keepRoom, rememberRoom } from "../core/recent.js";
import { rich, t } from "../core/text.js";
import { roomTitle } from "../core/titles.js";
import { Chat } from "./chat.js";
import { countdown } from "./clocks.js";
import { dock } from "./dock.js";
import { fitSentence } from "./fit-sentence.js";
import { isGuest } from "./given-names.js";
import { invitation, inviteCard, openInvite } from "./invite.js";
import { openForHost, openMenu, openRecord } from "./menu.js";
import { playerName } from "./names.js";
import { glimpseOnPage, Notices } from "./notices.js";
import { reactionButtons, Sky } from "./reactions.js";
import { isWide, Shell } from "./shell.js";
import { hasCompany, isHost, isSeated, me } from "./state.js";
import { television } from "./television.js";
import { ticker } from "./transcript.js";
import { gameInfo } from "./view.js";

/** @import { Message } from "../protocol.js" */
/** @import { Table } from "./game.js" */
/** @import { State } from "./state.js" */
/** @import { FullView } from "./view.js" */

const buzz = () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(60);

export class Live {
  #sky = new Sky();
  #myTurn = false;
  /** Set while a seat that was waited for has not been noticed. */
  #seatIsNew = false;
  #table;
  #view;
  #link;
  #shell;
  #chat;
  #notices;

  /**
   * @param {HTMLElement} app
   * @param {Table<any>} table
   * @param {FullView} view
   * @param {{reconnecting: boolean}} link
   */
  constructor(app, table, view, link) {
    this.#table = table;
    this.#view = view;
    this.#link = link;
    this.#shell = new Shell(app, table, view);
    this.#chat = new Chat(table);
    this.#notices = new Notices(table, {
      showsChat: () => this.#shell.showsChat || this.#onTV,
      chatWithdrawn: () => this.#chat.forgetOldLines(),
      seatGiven: () => {
        this.#seatIsNew = true;
        buzz();
      },
    });
    table.chooseGame = () => openForHost(table, import("../host/change-game.js"));
    table.openRecord = () => openRecord(table);
    table.invitation = () => invitation(table);
    table.matchInPlay = view.matchInPlay;
    if (table.state.you.watch_only) television.start();
  }

  get #onTV() {
    return Boolean(this.#table.state.you.watch_only) && isWide();
  }

  /** @param {Message} message */
  applied(message) {
    const { type, data } = message;
    if (type === "reactions") this.#sky.show(data.counts);
    if (["welcome", "configured", "host_changed"].includes(type)) this.#rememberVisit();
    if (["welcome", "presence"].includes(type) && hasCompany(this.#table.state)) keepRoom(this.#table.state.room.code);
    return this.#notices.applied(message);
  }

  /** @param {string} sentence */
  narrate(sentence) {
    const shown = this.#shell.coversTable && glimpseOnPage(sentence);
    if (shown) fitSentence(shown, sentence);
  }

  #rememberVisit() {
    const { state } = this.#table;
    const { code, watch, title, game, people } = state.room;
    if (code) rememberRoom({ code, watch, title, game, host: state.room.owner === me(state) || isHost(state) });
    const name = people[state.you.id]?.name;
    if (name && !isGuest(name) && !recall("name")) remember("name", name);
  }

  #signalTurn() {
    const { catalog, state } = this.#table;
    const myTurn = !state.room.paused && this.#view.myTurn();
    if (myTurn && !this.#myTurn) buzz();
    this.#myTurn = myTurn;
    this.#seatIsNew &&= document.hidden;
    const key = myTurn ? "room.title.turn" : this.#seatIsNew ? "room.title.seat" : "room.title";
    const title = t(key, { title: isolate(roomTitle(catalog, state.room)) });
    if (document.title !== title) document.title = title;
  }

  render() {
    const table = this.#table;
    const { state } = table;
    table.awaitsMatch = false;
    const { status, controls } = dock(table, this.#view);
    const { hosted } = gameInfo(table);
    this.#signalTurn();
    this.#shell.render({
      mode: `${state.you.watch_only ? "tv" : ""} ${state.room.paused ? "paused" : ""}`,
      subtitle: subtitle(state, hosted),
      action: button(".invite", t(state.room.code ? "invite.button" : "invite.share"), () => openInvite(table), {
        "aria-keyshortcuts": "I",
      }),
      menu: button(".plain", icon("M4 7h16M4 12h16M4 17h16"), () => openMenu(table, this.#view), {
        "aria-label": t("menu.title"),
        "aria-keyshortcuts": "M",
      }),
      overlay: [this.#sky.element, this.#notices.loss()],
      aside: television.invite && inviteCard(television.invite, table.refresh),
      chat: this.#chat,
      panels: this.#onTV ? television.panels(table) : {},
      dock: [
        h(
          "p.status",
          null,
          this.#link.reconnecting
            ? h("span.reconnecting", null, t("room.reconnecting"))
            : [h("span", null, status), countdown(state, this.#view.showsCountdown)],
        ),
        h("div.controls", null, controls, !isSeated(state) && !hosted && reactionButtons(table)),
        this.#onTV && !hosted && ticker(table),
      ],
    });
  }
}

/** @type {(state: State, hosted?: boolean) => import("../core/dom.js").Child} */
function subtitle(state, hosted) {
  const { players, online } = state.presence;
  const count = hosted ? (players ?? online.length) : spectatorsIn(state);
  return [
    (!hosted || isHost(state)) && hostLine(state),
    count > 0 && h("span", null, t(hosted ? "room.players" : "room.spectators", { count })),
  ];
}

/**
 * Presence lags a seat by up to a second, during which its player still counts as a spectator.
 * @param {State} state
 */
const spectatorsIn = (state) =>
  state.presence.spectators - Number(isSeated(state) && !state.presence.online.includes(state.you.id));

/** @param {State} state */
function hostLine(state) {
  const { room, presence } = state;
  const role = room.host === room.owner ? "room.host" : "room.stand_in";
  if (isHost(state)) return h("span", null, t(`${role}.you`));
  if (!room.people[room.host] && !presence.host_name) return presence.host_gone && h("span", null, t("room.no_host"));
  return h("span", null, rich(presence.host_gone ? "room.host.gone" : role, { name: playerName(state, room.host) }));
}

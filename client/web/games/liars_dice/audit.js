// Checks each call against what this browser was told at the deal. It needs no DOM.
import { holds, matching } from "./state.js";

/** @import { Message } from "../../protocol.js" */
/** @import { Call, Game } from "./state.js" */
/** @typedef {Pick<typeof import("../../kit-dice.js"), "commitOf" | "diceOf">} Hashes */
/** @typedef {Pick<Game, "round" | "commit" | "players" | "hand" | "wild_ones"> & {viewer: string}} Deal */
/** @typedef {"secret" | "hands" | "own" | "count" | "changed"} Reason */

export class Audit {
  checked = 0;
  /** How many gaps in what this browser saw are being fetched. */
  fetching = 0;
  /** Whether a round's call was neither seen nor fetched. */
  incomplete = false;
  /** @type {Reason | undefined} The first found. It stays, so that a good round cannot hide it. */
  fault;
  /** @type {{round: number, commit?: string, secret: string} | undefined} */
  last;
  /** @type {Deal | undefined} */
  #deal;
  #called = false;
  /** @type {number | undefined} The round of the latest view. */
  #round;
  #hashes;

  /** @param {Hashes} hashes */
  constructor(hashes) {
    this.#hashes = hashes;
  }

  /** @type {(game: Game, viewer: string) => void} Takes every view that follows on from the last. */
  see(game, viewer) {
    if (game.call) this.check(game.call);
    const { phase, round, commit, players, hand, wild_ones } = game;
    const deal = this.#deal;
    this.#round = round;
    if (deal?.round === round && phase !== "waiting") {
      if (phase === "bidding" && `${commit} ${hand}` !== `${deal.commit} ${deal.hand}`) this.fault ??= "changed";
      return;
    }
    if (deal && !this.#called && phase !== "waiting") this.incomplete = true;
    this.#deal = phase === "bidding" ? { round, commit, players, hand, wild_ones, viewer } : undefined;
    this.#called = false;
  }

  /**
   * Takes the first view of a connection, and checks the rounds that ended since the last view.
   * @param {Game} game
   * @param {string} viewer
   * @param {() => Promise<Message[]>} fetchMissed It is called at once, if at all.
   */
  async resume(game, viewer, fetchMissed) {
    if (game.call) this.check(game.call);
    const passed = this.#deal?.round !== game.round || game.phase === "waiting";
    const held = passed && !this.#called ? this.#deal : undefined;
    const unseen = game.round - Number(game.phase === "bidding") > (this.#round ?? Infinity);
    if (held) this.forget();
    this.see(game, viewer);
    if (!held && !unseen) return;
    this.fetching++;
    const events = await fetchMissed().catch(() => undefined);
    this.fetching--;
    if (events) this.#checkGap(events, held, game);
    else this.incomplete = true;
  }

  /** Lets go of the round in hand, for a replay that jumps away from it. */
  forget() {
    this.#deal = undefined;
    this.#round = undefined;
  }

  /** @param {Call} call One whose deal this browser does not hold proves nothing, and is not counted. */
  check(call) {
    const deal = this.#deal;
    if (deal?.round !== call.round) return;
    this.#judge(deal, call);
    if (!this.#called) this.checked++;
    this.#called = true;
  }

  /** @type {(events: Message[], held: Deal | undefined, now: Game) => void} `held` was dealt before the gap. */
  #checkGap(events, held, now) {
    let [deal, wild_ones] = [held, now.wild_ones];
    for (const { type, data } of events) {
      if (type === "game_switched") [deal, wild_ones] = [undefined, data.options?.wild_ones];
      if (type === "liars_dice.round") {
        if (deal) this.incomplete = true;
        const players = Object.entries(data.dice).map(([player, dice]) => ({ player, dice, seat: data.seats[player] }));
        deal = { round: data.round, commit: data.commit, players, wild_ones, viewer: "" };
      }
      if (type === "liars_dice.called" && deal && deal.round === data.round) {
        this.#judge(deal, data);
        this.checked++;
        deal = undefined;
      }
    }
    if (deal && (deal.round !== now.round || now.phase !== "bidding")) this.incomplete = true;
  }

  /** @type {(deal: Deal, call: Call) => void} */
  #judge(deal, call) {
    const { round, commit } = deal;
    this.fault ??= this.#faultIn(deal, call);
    if (round >= (this.last?.round ?? 0)) this.last = { round, commit, secret: call.secret };
  }

  /** @type {(deal: Deal, call: Call) => Reason | undefined} */
  #faultIn({ commit, players, hand, viewer, wild_ones }, call) {
    const { commitOf, diceOf } = this.#hashes;
    const { secret, hands, bid } = call;
    if (commitOf(secret) !== commit) return "secret";
    const dealt = players.filter(({ dice }) => dice > 0);
    const follow = dealt.every(
      ({ player, seat, dice }) => `${hands[player]}` === `${diceOf(secret, [`${seat}`], dice)}`,
    );
    if (!follow || Object.keys(hands).length !== dealt.length) return "hands";
    if (hand && `${hand}` !== `${hands[viewer]}`) return "own";
    const found = matching(Object.values(hands).flat(), bid.face, wild_ones);
    return found === call.found && call.loser === (holds(call) ? call.player : bid.player) ? undefined : "count";
  }
}

// A running session, for the front of the room. Between groups, it shows none of their rules.
import { h, isolate, number, rich, t } from "../../../kit.js";
import { deckOf } from "../decks.js";
import { byLength, shownName } from "../names.js";
import { payoffTable } from "../rules.js";
import { partOf, planOf, treatmentOf } from "../state.js";
import { joinCorner } from "./joining.js";

/** @import { Child } from "../../../core/dom.js" */
/** @import { Draws } from "../draws.js" */
/** @import { Game, Group, Table } from "../state.js" */

/** @type {(game: Game, group: Group) => string} */
export function groupTitle(game, group) {
  if (game.groups.length > 1) return t("class.board.group", { n: game.groups.indexOf(group) + 1 });
  const [name, place] = [isolate(shownName(planOf(game).treatments, group.treatment)), partOf(game, group)];
  return place.parts > 1 ? t("class.board.part", { name, ...place }) : name;
}

/** @type {(game: Game, group: Group) => string} */
export const groupPlace = (game, group) =>
  t(`class.board.${["reading", "done"].includes(group.phase) ? group.phase : "round"}`, {
    ...group,
    matches: planOf(game).matches,
  });

/** @type {(share: number, label: string) => Child} */
const meter = (share, label) =>
  h("div.class-meter", {
    role: "progressbar",
    "aria-label": label,
    "aria-valuenow": Math.round(100 * share),
    vars: { share },
  });

/** @type {(group: Group) => Child} */
function tally({ phase, done, students }) {
  const label = t(phase === "reading" ? "class.board.through" : "class.board.down");
  return [
    h("p.class-count", null, rich("class.board.count", { done: h("b", null, number(done)), students })),
    meter(done / (students || 1), label),
    h("p", null, label),
  ];
}

/** @type {(game: Game, group: Group, draws: Draws) => Child} */
function happening(game, group, draws) {
  if (group.phase === "drawn") return draws.render(group, game.groups.length > 1);
  if (group.phase === "result") return h("p.class-news", null, t(`class.board.${group.over ? "over" : "result"}`));
  return group.phase !== "done" && tally(group);
}

/** @type {(game: Game) => number} The share of the session's matches that are over. */
function progress(game) {
  const { matches } = planOf(game);
  const shares = game.groups.map((group) => {
    const { part, parts } = partOf(game, group);
    return group.phase === "done"
      ? 1
      : ((part - 1) * matches + group.number - (group.over ? 0 : 1)) / (parts * matches);
  });
  return Math.min(...shares);
}

/** @type {(table: Table, draws: Draws) => Child} */
export function board(table, draws) {
  const { game } = table.state;
  const { groups } = game;
  const { rehearsal, treatments } = planOf(game);
  const shared = groups.length === 1 && treatmentOf(game, groups[0]);
  /** @param {Group} group */
  const tile = (group) =>
    h(
      "section.class-group",
      null,
      h("header", null, h("h2", null, groupTitle(game, group)), h("p", null, groupPlace(game, group))),
      h("div.class-happening", null, happening(game, group, draws)),
    );
  return h(
    "div.class-board",
    { key: "board", class: groups.length > 1 && "several" },
    h("div.class-groups", { class: groups.length === 3 && "three" }, groups.map(tile)),
    h(
      "div.class-side",
      null,
      shared &&
        h(
          "div.class-rules",
          null,
          payoffTable(shared.payoffs, deckOf(game)),
          h("p", null, byLength("class.strip", shared)),
        ),
      joinCorner(table),
    ),
    h(
      "footer",
      null,
      h("small", null, t(rehearsal ? "class.board.rehearsal" : "class.board.session")),
      meter(progress(game), t("class.board.progress")),
      treatments.some((treatment) => treatment.continue) && draws.shield(),
    ),
  );
}

// The host's controls.
import { button, checkbox, field, form, h } from "../core/dom.js";
import { attempt, openDialog, refreshDialogs, toast } from "../core/feedback.js";
import { optionFields, readOptions } from "../core/options.js";
import { isHost } from "../room/state.js";
import { peopleList } from "./people.js";

/** @import { GameInfo } from "../protocol.js" */
/** @import { Table } from "../room/game.js" */

const SWITCHES = /** @type {const} */ ([
  ["paused", "Pause the game"],
  ["locked", "Lock the seats"],
  ["public", "List the room in the lobby"],
  ["quiet_spectators", "Keep chat to the players"],
]);

/** @type {(table: Table<any>, id: string) => GameInfo} */
const gameInfo = ({ catalog }, id) => /** @type {GameInfo} */ (catalog.games.find((game) => game.id === id));

/** @param {Table<any>} table */
export function openHostSheet(table) {
  const { state, send } = table;
  openDialog("Host controls", (close) => {
    if (!isHost(state)) return h("p", null, "Someone else is the host now.");
    const switches = SWITCHES.map(([setting, label]) => {
      /** @param {{target: HTMLInputElement}} event */
      const onchange = async ({ target }) => {
        if (!(await send("configure", { [setting]: target.checked }))) target.checked = state.room[setting];
      };
      return checkbox(label, { checked: state.room[setting], onchange });
    });
    return [
      h("div", null, switches),
      button("", "New game, or another game", () => [close(), openSwitch(table)]),
      h("details", null, h("summary", null, "Room name and timers"), settingsForm(table)),
      h("h3", null, "People"),
      peopleList(table),
    ];
  });
}

/** @param {Table<any>} table */
function settingsForm(table) {
  const { room } = table.state;
  const timers = gameInfo(table, room.game).options.filter((option) => option.timer);
  /** @param {Record<string, string>} fields */
  const save = async (fields) => {
    if (await table.send("configure", { title: fields.title, timers: readOptions(timers, fields) })) toast("Saved.");
  };
  const title = field("Room name", h("input", { name: "title", value: room.title, autocomplete: "off", dir: "auto" }));
  return form(
    ".stack",
    (fields) => attempt(() => save(fields)),
    title,
    optionFields(timers, room.options),
    h("button", null, "Save"),
  );
}

/** @param {Table<any>} table */
function openSwitch(table) {
  const { room } = table.state;
  let game = room.game;
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    game = target.value;
    refreshDialogs();
  };
  openDialog("Start afresh", (close) => {
    const { options } = gameInfo(table, game);
    /** @param {Record<string, string>} fields */
    const start = async (fields) =>
      (await table.send("switch_game", { game, options: readOptions(options, fields) })) && close();
    return form(
      ".stack",
      (fields) => attempt(() => start(fields)),
      field(
        "Game",
        h(
          "select",
          { value: game, onchange },
          table.catalog.games.map(({ id, name }) => h("option", { value: id }, name)),
        ),
      ),
      h("div.stack", { key: game }, optionFields(options, game === room.game ? room.options : undefined)),
      h(
        "p.hint",
        null,
        "The people and the link stay. Chips and scores start again, and what was played stays in the replay.",
      ),
      h("button.primary", null, "Start afresh"),
    );
  });
}

import { button, form, h } from "../core/dom.js";
import { attempt, closeDialogs, confirmFirst, openDialog, refreshDialogs } from "../core/feedback.js";
import { GameOptions } from "../core/game-options.js";
import { t } from "../core/text.js";
import { gameName } from "../core/titles.js";
import { loadGameText } from "../games.js";
import { descriptionOf, gameInfo } from "../room/view.js";

/** @import { GameInfo } from "../protocol.js" */
/** @import { Table } from "../room/game.js" */

/**
 * Lets the host start afresh, with this game or another.
 * @param {Table<any>} table
 */
export async function open(table) {
  const { catalog, state, send } = table;
  /** @param {GameInfo} game */
  const optionsOf = (game) => new GameOptions(game, game.id === state.room.game ? state.room.options : undefined);
  let chosen = gameInfo(table);
  let options = optionsOf(chosen);
  // Without a game's texts, its English from the server will do.
  await Promise.allSettled(catalog.games.map(({ id }) => loadGameText(id)));

  /** @param {GameInfo} game */
  function choice(game) {
    const choose = () => {
      if (game !== chosen) [chosen, options] = [game, optionsOf(game)];
      refreshDialogs();
    };
    return button(".tile", h("strong", null, gameName(game)), choose, { "aria-pressed": game === chosen });
  }

  /** @param {Record<string, string>} fields */
  function ask(fields) {
    const command = { game: chosen.id, options: options.read(fields) };
    const start = async () => (await send("switch_game", command)) && closeDialogs();
    const match = table.matchInPlay?.();
    const unseats = gameInfo(table).anonymous && !chosen.anonymous;
    const warning = match ? t("host.afresh.calls_off", { match }) : t("host.afresh.warning");
    confirmFirst(
      t("host.afresh.question", { game: gameName(chosen) }),
      unseats ? [match, t("host.afresh.unseats")].filter(Boolean).join(" ") : warning,
      t(match ? "host.afresh.call_off" : "host.afresh"),
      start,
    );
  }

  return openDialog(t("host.change_game"), () => {
    const groups = options.groups().map(({ title, fields }) => h("fieldset", null, h("legend", null, title), fields));
    const fields = [...groups, ...options.rest()];
    return form(
      ".stack",
      (fields) => attempt(() => ask(fields)),
      h("div.tiles.games", null, catalog.games.map(choice)),
      h("p.hint.about-game", null, descriptionOf(chosen)),
      options.choices(),
      fields.length > 0 &&
        h("details", { key: chosen.id }, h("summary", null, t("host.options")), h("div.stack", null, fields)),
      h("button.primary", null, t("host.afresh")),
    );
  });
}

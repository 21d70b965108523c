import { checkbox, field, form, h } from "../core/dom.js";
import { attempt, openDialog } from "../core/feedback.js";
import { remember } from "../core/memory.js";
import { optionFields, readOptions } from "../core/options.js";
import { roomURL } from "../core/site.js";
import { guardedApi, withPassword } from "./password.js";

/** @import { CreateRoom, GameInfo } from "../protocol.js" */

/**
 * Makes a room with this browser as its host, and goes there.
 * @param {CreateRoom} request
 * @param {import("../room/session.js").Intent} intent
 */
export async function createRoom(request, intent) {
  const { code, token } = await withPassword(() =>
    guardedApi("rooms", { method: "POST", body: JSON.stringify(request) }),
  );
  remember(`token.${code}`, token);
  location.assign(`${roomURL(code)}#${intent}`);
}

/** @param {GameInfo} game */
export function openCreate(game) {
  /** @param {Record<string, string>} fields */
  const create = (fields) =>
    createRoom(
      { game: game.id, title: fields.title, public: "public" in fields, options: readOptions(game.options, fields) },
      "sit",
    );
  const choices = game.options.filter((option) => option.choices);
  openDialog(`New room: ${game.name}`, () =>
    form(
      ".stack",
      (fields) => attempt(() => create(fields)),
      field("Room name", h("input", { name: "title", placeholder: game.name, autocomplete: "off", dir: "auto" })),
      optionFields(choices),
      checkbox("List it in the lobby for anyone to join", { name: "public" }),
      h(
        "details",
        null,
        h("summary", null, "More options"),
        h("div.stack", null, optionFields(game.options.filter((option) => !option.choices))),
      ),
      h("button.primary", null, "Create room"),
    ),
  );
}

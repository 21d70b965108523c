// The server names computers and nameless guests in English, with a number for a second of a kind.
// Each viewer gets them in their own language.
import { t, word } from "../core/text.js";

/** @import { Catalog } from "../protocol.js" */

const NUMBER = / \d+$/;
const GUEST = /^Guest(?=( \d+)?$)/;

/** @param {string} name As `translateNames` left it. */
export const isGuest = (name) => name.replace(NUMBER, "") === t("room.guest");

/**
 * Rewrites every such name in what the server sent, at any depth.
 * @param {any} data
 * @param {{game: string, people: Record<string, {computer?: string}>}} room
 * @param {Catalog} catalog
 */
export function translateNames(data, room, catalog) {
  if (!data || typeof data !== "object") return;
  const where = typeof data.game === "string" ? { game: data.game, people: room.people } : room;
  for (const field of ["name", "host_name", "was"])
    if (typeof data[field] === "string") data[field] = data[field].replace(GUEST, () => t("room.guest"));
  const strategy = typeof data.name === "string" && (data.computer ?? room.people[data.player]?.computer);
  if (strategy) {
    // Old news may be of a computer that played an earlier game.
    const games = [where.game, ...catalog.games.map(({ id }) => id)];
    const keys = games.flatMap((game) => [`${game}.computer.${strategy}.name`, `${game}.strategy.${strategy}.name`]);
    const name = keys.map((key) => word({ key })).find(Boolean);
    const number = data.name.match(NUMBER)?.[0] ?? "";
    if (name) data.name = name.endsWith(number) ? name : name + number;
  }
  for (const part of Object.values(data)) translateNames(part, where, catalog);
}

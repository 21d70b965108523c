// The names of games and rooms, in the page's language.
import { word } from "./text.js";

/** @import { Catalog, GameInfo } from "../protocol.js" */

/** @param {GameInfo} game */
export const gameName = ({ id, name }) => word({ key: `${id}.name` }, name);

/**
 * A room that nobody named has its game's English name for a title.
 * @type {(catalog: Catalog | undefined, room: {title: string}) => string}
 */
export function roomTitle(catalog, { title }) {
  const game = catalog?.games.find(({ name }) => name === title);
  return game ? gameName(game) : title;
}

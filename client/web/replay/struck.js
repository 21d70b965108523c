// A match is struck out after it ends, so its own moments do not know of it. It needs no DOM.
import { pointsGained } from "../ending/results.js";

/** @import { MatchEnded, RecordedMatch } from "../protocol.js" */

/**
 * Whether the result that stood at a moment has since been struck out.
 * @param {MatchEnded} result
 * @param {number} seq
 * @param {RecordedMatch[]} matches The record book's, newest first. It lists only those that counted.
 */
export const wasStruck = (result, seq, matches) =>
  pointsGained(result.places).size > 0 && Boolean(matches.find((match) => match.seq <= seq)?.struck);

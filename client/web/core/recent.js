// The rooms that this browser has played in.
import { recall, remember } from "./memory.js";

/** @typedef {{code: string, watch: string, title: string, game: string, host: boolean}} RecentRoom */

const KEPT = 8;

/** @returns {RecentRoom[]} Latest first. */
export const recentRooms = () => recall("recent") ?? [];

/** @param {string} code */
export const forgetRoom = (code) =>
  remember(
    "recent",
    recentRooms().filter((room) => room.code !== code),
  );

/** @param {RecentRoom} visited */
export const rememberRoom = (visited) =>
  remember("recent", [visited, ...recentRooms().filter(({ code }) => code !== visited.code)].slice(0, KEPT));

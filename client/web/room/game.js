// What a room needs of a game in the browser.

/** @import { Catalog, Message, Messages } from "../protocol.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Paint, Stage } from "../canvas/stage.js" */
/** @import { Box } from "../canvas/theme.js" */
/** @import { Fold, State } from "./state.js" */

/**
 * @typedef {object} GameModule
 * @property {Fold<any>} fold
 * @property {(table: Table<any>) => View | Promise<View>} createView
 * @property {{chapter: string, mark: (event: Message) => "step" | "chapter" | undefined}} replay Where a replay stops, and what it calls a chapter.
 * @property {Paint} poster Its picture in the lobby.
 */

/**
 * What a room hands to a game's view.
 * @template G The game's state.
 * @typedef {object} Table
 * @property {State<G>} state Always as it is being shown, which may be a moment behind the server.
 * @property {Catalog} catalog
 * @property {Stage} stage
 * @property {<T extends keyof Messages>(type: T, data: Messages[T]) => Promise<boolean>} send Shows any refusal.
 * @property {() => void} refresh Draws the page again.
 */

/**
 * @typedef {object} View
 * @property {(ctx: CanvasRenderingContext2D, felt: Box) => void} draw
 * @property {(message: Message) => number} suspense How many milliseconds to show a message coming before it applies.
 * @property {(message: Message, duration: number) => void} tease Starts the motion of a message that has suspense.
 * @property {(message: Message, animate: boolean) => string | undefined} applied Returns what to announce.
 * @property {() => string} describe The table in words.
 * @property {() => string} status What is happening, or what to do next.
 * @property {() => string} moment Where the game stands, for a replay.
 * @property {() => boolean} myTurn
 * @property {() => Child} controls
 * @property {() => Child} help
 * @property {Record<string, () => Child>} panels The side panel's tabs, by name.
 * @property {() => Child} [overlay] HTML over the canvas.
 * @property {() => string} [costOfLeaving] What the viewer would lose by standing up now, if anything.
 * @property {() => void} [playNow] Starts a game against the computer.
 */

export {};

// The watch link on a large screen. Its controls show only while someone is at the pointer or the keys.
import { recentRooms } from "../core/recent.js";

const DOZE_AFTER = 4000;

let timer = 0;

function stir() {
  document.body.classList.add("stirred");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("stirred"), DOZE_AFTER);
}

function keepAwake() {
  // Without a lock, as on plain HTTP, the screen merely follows its own settings.
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

export const television = {
  /** The code that the host has chosen to show. It is never kept, so a reload hides it. */
  invite: "",

  start() {
    for (const activity of ["pointermove", "pointerdown", "keydown"]) addEventListener(activity, stir);
    document.addEventListener("visibilitychange", keepAwake);
    keepAwake();
  },

  /**
   * The room's code, if this is its host's browser. The server never sends it to a watch link.
   * @param {string} watch
   */
  heldCode: (watch) => recentRooms().find((room) => room.watch === watch && room.host)?.code,
};

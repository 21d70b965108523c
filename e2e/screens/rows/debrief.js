import { openClass, visited } from "../../class.js";
import { TREATMENTS } from "../cast.js";
import { HALL, SEMINAR } from "../debriefs.js";

const SLIDES = ["first rounds", "rounds", "answers", "earnings", "theory", "strategies"];

/** A real session, ended before its first card. */
async function ended({ crowd }, slide) {
  const room = await openClass(crowd, 2);
  const treatments = TREATMENTS.map((name) => ({ name, rounds: 2 }));
  await room.host.send("class.start", { treatments, matches: 1, neutral: true });
  await room.host.send("class.end");
  await room.host.send("class.show", { slide });
  return room;
}

/** Puts other figures in the page's welcome. */
const showFigures = (page, debrief) =>
  page.routeWebSocket(/\/ws$/, (socket) =>
    socket.connectToServer().onMessage((json) => {
      const message = JSON.parse(json);
      if (message.type === "welcome") message.data.game.debrief = debrief;
      socket.send(JSON.stringify(message));
    }),
  );

function row(name, slide, { debrief, tv = false, next = [] }) {
  async function show(scene) {
    const room = await ended(scene, slide);
    if (debrief) await showFigures(scene.page, debrief);
    await scene.viewer.remember(visited(room, true));
    await (tv ? scene.viewer.watch(room) : scene.viewer.enter(room));
    await scene.page.locator("dialog.debrief[open]").waitFor();
  }
  return { name, tv, next, show };
}

export default [
  ...SLIDES.map((name, slide) => row(`${name}, on a projector`, slide, { debrief: HALL, tv: true })),
  ...SLIDES.map((name, slide) =>
    row(`${name}, for the teacher`, slide, {
      debrief: SEMINAR,
      next: slide < SLIDES.length - 1 ? "Next slide" : ["Every card (CSV)", "Names and earnings (CSV)"],
    }),
  ),
  row("earnings with no cards", SLIDES.indexOf("earnings"), { tv: true }),
  row("strategies with no cards", SLIDES.indexOf("strategies"), { tv: true }),
];

// The front of the room: the teacher's page, and without its controls the projector's.
import { addStyles, h, isHost, loadText, playSound, t } from "../../../kit.js";
import { board, groupPlace, groupTitle } from "./board.js";
import { downloadsButton } from "./downloads.js";
import { joinPoster, studentsIn } from "./joining.js";
import { Running } from "./running.js";
import { FEWEST_STUDENTS, Setup } from "./setup.js";
import { Slides } from "./slides.js";

/** @import { Group, Table } from "../state.js" */

/** @type {(table: Table, draws: import("../draws.js").Draws) => Promise<import("../index.js").Page>} */
export async function frontPage(table, draws) {
  const styles = ["./style.css", "./setup.css", "./board.css"].map((path) => addStyles(new URL(path, import.meta.url)));
  await Promise.all([...styles, loadText("games/class/teacher/")]);
  const { state } = table;
  const [setup, running, slides] = [new Setup(table), new Running(table), new Slides(table)];
  const inSession = () => state.game.phase === "running";
  const ended = () => state.game.phase === "ended";
  const inReplay = () => !state.you.id;
  /** Nothing gives the result away until the teacher shows it. */
  const held = () => Boolean(state.game.slides_held);
  const settingUp = () => isHost(state) && !inSession() && !held();
  /** Once the teacher has put the slides away, a projector is ready for the next class. */
  const debriefing = () => ended() && (inReplay() || !state.game.slides_away);

  /** @param {Group} group */
  const whereabouts = (group) =>
    t("class.front.place", { title: groupTitle(state.game, group), place: groupPlace(state.game, group) });

  function status() {
    const { groups } = state.game;
    if (inSession() && state.game.plan?.rehearsal) return t("class.front.rehearsing");
    if (inSession() && groups.length > 1) return t("class.front.groups");
    if (inSession())
      return t(
        `class.front.${["reading", "playing"].includes(groups[0].phase) ? groups[0].phase : "result"}`,
        groups[0],
      );
    if (held() && !inReplay()) return t("class.front.held");
    if (!isHost(state)) return t(ended() ? "class.status.over" : "class.status.wait.start");
    if (studentsIn(state) < FEWEST_STUDENTS) return t("class.front.too_few", { count: FEWEST_STUDENTS });
    return t(ended() ? "class.front.again" : "class.front.ready");
  }

  function controls() {
    if (!isHost(state)) return null;
    if (inSession()) return running.render((state.game.plan?.first_match ?? 1) > 1 && downloadsButton(table));
    if (held()) return h("div.row.wrap.minor", null, slides.skipButton(), downloadsButton(table));
    const data = (ended() || state.game.earlier) && downloadsButton(table);
    return [setup.render(), data && h("div.row.wrap.minor", null, ended() && slides.button(".plain"), data)];
  }

  function between() {
    if (settingUp() || (!debriefing() && !inReplay())) return joinPoster(table);
    const mayShow = ended() && (isHost(state) || inReplay() || !held());
    const title = ended() ? t("class.status.over") : status();
    return h("section.class-page.class-wait", null, h("h2", null, title), mayShow && slides.button(".primary"));
  }

  const describe = () => (inSession() ? state.game.groups.map(whereabouts).join(" ") : status());

  return {
    className: () => `class-front ${settingUp() ? "class-setup" : ""}`,
    overlay: () => [inSession() ? board(table, draws) : between(), slides.render()],
    status,
    describe,
    moment: describe,
    controls,
    showsCountdown: () => state.game.groups.length === 1 && state.game.groups[0].phase === "playing",
    help: () => isHost(state) && [h("p", null, t("class.front.help")), h("p", null, t("class.front.help_projector"))],
    playNow: () => inSession() || setup.rehearse(),
    applied(message) {
      const { type, data } = message;
      const { groups } = state.game;
      running.applied(message);
      if (type === "class.started" && !inReplay()) slides.showHere(true);
      // The teacher may have brought the slides back from another device.
      if (type === "class.shown" && !data.away && isHost(state) && !inReplay()) slides.showHere(true);
      if (type === "class.ended") return t("class.status.over");
      // Several groups would talk over each other.
      if (groups.length !== 1) return undefined;
      if (type === "class.drawn") playSound("dice");
      if (type === "class.drawn") return draws.announcement(groups[0]);
      return type === "class.reading" || (type === "class.round" && data.round === 1) ? describe() : undefined;
    },
  };
}

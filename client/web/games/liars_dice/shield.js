// The mark that says whether the hands were checked, and the dialog behind it.
import { h, me, openDialog, t } from "../../kit.js";
import { commitOf, diceOf, Shield, shieldMark } from "../../kit-dice.js";
import { Audit } from "./audit.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Message } from "../../protocol.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table */
export function createShield(table) {
  const { state } = table;
  const audit = new Audit({ commitOf, diceOf });
  const fault = () => audit.fault && t(`liars_dice.fault.${audit.fault}`);
  const explain = () => openDialog(t("dice.title"), () => explanation(audit, fault(), state.game.commit));
  /** The last event that a view has covered. */
  let seq = 0;

  function resume() {
    // A replay, whose viewer has no id, jumps about. A jump claims nothing of the rounds that it skips.
    if (!state.you.id) audit.forget();
    audit.resume(state.game, me(state), () => Shield.fetchMissed(table, seq, state.seq)).then(table.refresh);
  }

  return {
    /** @param {Message} message */
    applied({ type, data }) {
      if (type === "welcome") resume();
      if (type === "view") audit.see(state.game, me(state));
      if (type === "welcome" || type === "view") seq = state.seq;
      if (type === "liars_dice.called") audit.check(data);
    },
    render() {
      const { fetching, incomplete, checked } = audit;
      const status = fetching ? "checking" : incomplete ? "incomplete" : checked ? "good" : "unused";
      return shieldMark(table, { status, text: t(`liars_dice.shield.${status}`), fault: fault(), explain });
    },
  };
}

/** @type {(audit: Audit, fault?: string, commit?: string) => Child} */
function explanation({ checked, incomplete, last }, fault, commit) {
  /** @type {(key: string, value?: string) => Child} */
  const fact = (key, value) => value && [h("dt", null, t(key)), h("dd", null, h("code", null, value))];
  return [
    fault
      ? h("p.problem", null, fault)
      : h("p", null, t(checked ? "liars_dice.check.done" : "liars_dice.check.none", { count: checked })),
    incomplete && h("p.problem", null, t("liars_dice.check.incomplete")),
    h(
      "ol.steps",
      null,
      ["commit", "reveal"].map((step) => h("li", null, t(`liars_dice.check.${step}`))),
    ),
    h("p", null, t("liars_dice.check.limits")),
    h(
      "dl",
      null,
      fact("liars_dice.check.last_commit", last?.commit),
      fact("liars_dice.check.last_secret", last?.secret),
      commit !== last?.commit && fact("liars_dice.check.this_commit", commit),
    ),
  ];
}

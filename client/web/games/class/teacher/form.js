// The form behind the presets. It changes the draft at every key.
import { button, checkbox, field, form, h, openDialog, t } from "../../../kit.js";
import { draftNames, MOST_TREATMENTS, PAYOFFS, payoffFault, payoffLabel } from "./draft.js";

/** @import { Child, Tag } from "../../../core/dom.js" */
/** @import { Setup } from "./setup.js" */

/** @param {{target: HTMLElement}} event The form's foot may cover the line about the payoff being typed. */
function revealFault({ target }) {
  requestAnimationFrame(() => {
    const line = document.getElementById(target.getAttribute("aria-describedby") ?? "");
    if (line) for (const element of [line, target]) element.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Setup} setup */
export function openForm(setup) {
  /** @type {(target: any, name: string, props?: object) => Tag} */
  function input(target, name, props = { inputmode: "numeric" }) {
    /** @param {{target: HTMLInputElement}} event */
    const oninput = (event) => setup.change(target, { [name]: event.target.value });
    return h("input", { key: name, value: target[name], autocomplete: "off", oninput, ...props });
  }

  /** @type {(target: any, name: string, values: string[]) => Child} */
  function choice(target, name, values) {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = (event) => setup.change(target, { [name]: event.target.value });
    const options = values.map((value) =>
      h("option", { value, selected: value === target[name] }, t(`class.form.${name}.${value}`)),
    );
    return field(t(`class.form.${name}`), h("select", { onchange }, options));
  }

  /** @type {(typed: import("./draft.js").TypedTreatment, index: number) => Child} */
  function treatment(typed, index) {
    const { draft } = setup;
    const n = index + 1;
    const remove = () => setup.change(draft, { treatments: draft.treatments.filter((other) => other !== typed) });
    const [fault, id] = [payoffFault(typed, draft.neutral), `class-payoff-fault-${n}`];
    /** @param {string} name */
    const blame = (name) => (fault?.fields.includes(name) ? { "aria-invalid": true, "aria-describedby": id } : {});
    return h(
      "fieldset.class-treatment",
      { oninput: revealFault },
      h("legend", null, t("class.treatment.numbered", { n })),
      field(
        t("class.form.name"),
        input(typed, "name", { placeholder: draftNames(draft.treatments)[index], dir: "auto" }),
      ),
      choice(typed, "ends", ["rounds", "continue"]),
      field(t(`class.form.${typed.ends}`), input(typed, typed.ends, { inputmode: "decimal" })),
      // A numeric keypad has no minus sign.
      PAYOFFS.map((name) => field(payoffLabel(name, draft.neutral), input(typed, name, blame(name)))),
      fault && h("p.problem", { key: "fault", id }, fault.problem),
      draft.treatments.length > 1 &&
        button(".plain.class-remove", t("class.form.remove"), remove, {
          "aria-label": t("class.form.remove_this", { n }),
        }),
    );
  }

  function add() {
    const { treatments } = setup.draft;
    setup.change(setup.draft, { treatments: [...treatments, { ...treatments[treatments.length - 1], name: "" }] });
  }

  return openDialog(t("class.form.title"), (close) => {
    const { draft } = setup;
    const { problem, estimate } = setup.outlook();
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => setup.change(draft, { neutral: target.checked });
    return form(
      ".stack.class-form",
      close,
      h(
        "div.columns",
        null,
        field(t("class.form.matches"), input(draft, "matches")),
        field(t("class.form.seconds"), input(draft, "seconds"), t("dilemma.option.turn_seconds.help")),
      ),
      choice(draft, "design", ["within", "between"]),
      checkbox(t("class.form.neutral"), { checked: draft.neutral, onchange }),
      draft.treatments.map(treatment),
      draft.treatments.length < MOST_TREATMENTS && button("", t("class.form.add"), add, { key: "add" }),
      h(
        "div.row.footer",
        null,
        h("p.grow", { role: "status", class: problem && "problem" }, problem ?? estimate),
        h("button.primary", null, t("class.form.done")),
      ),
    );
  });
}

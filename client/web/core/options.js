// Builds a form from a game's options as the server describes them, and reads it back.
import { field, h } from "./dom.js";
import { wholeNumber } from "./format.js";

/** @import { Option } from "../protocol.js" */
/** @import { Child } from "./dom.js" */

/** @type {(options: Option[], values?: Record<string, any>) => Child} */
export const optionFields = (options, values) =>
  options.map((option) => {
    const { name, label, help, fields, choices } = option;
    const value = values?.[name] ?? option.default;
    if (fields) return h("fieldset.columns", null, h("legend", null, label), optionFields(fields, value));
    if (!choices) return field(label, h("input", { name, value, inputmode: option.min < 0 ? null : "numeric" }), help);
    const items = choices.map((choice) => h("option", { value: choice.value }, choice.label));
    return field(label, h("select", { name, value }, items), help);
  });

/** @type {(options: Option[], typed: Record<string, string>) => Record<string, any>} */
export const readOptions = (options, typed) =>
  Object.fromEntries(
    options.map(({ name, label, fields, choices, min, max }) => {
      if (fields) return [name, readOptions(fields, typed)];
      if (choices) return [name, typed[name]];
      const value = wholeNumber(typed[name], `“${label}”`);
      if (value < min || value > max) throw new Error(`“${label}” must be from ${min} to ${max}.`);
      return [name, value];
    }),
  );

// Describes HTML as values and updates the page in place, so that focus and typing survive every event.
// Strings only ever become text nodes.

/** @typedef {{tag: string, props: Record<string, any>, children: Child[]}} Tag */
/** @typedef {Tag | Node | string | number | false | null | undefined | Child[]} Child */

/**
 * Props are attributes, but for: `on…` handlers; `value`, `checked` and `selected`, set only when they change;
 * `vars`, CSS variables; `ref`, called with the element after each update; and `key`, which tells elements apart.
 * @param {string} selector A tag name with any classes, such as "button.primary".
 * @param {Record<string, any> | null} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  return { tag, props: { ...props, class: [...classes, props?.class].filter(Boolean).join(" ") || null }, children };
}

/** @type {WeakMap<Node, Tag>} */
const rendered = new WeakMap();

/**
 * Makes an element's children match a description.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const wanted = flatten(children);
  for (const [i, child] of wanted.entries()) {
    const old = parent.childNodes[i];
    const node = reuse(old, child) ?? create(child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    if (typeof child === "object" && !(child instanceof Node)) update(/** @type {HTMLElement} */ (node), child);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * An absent child keeps its place as empty text, so that its siblings stay put.
 * @type {(children: Child[]) => (Tag | Node | string)[]}
 */
const flatten = (children) =>
  children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    return child && typeof child === "object" ? child : String(child || child === 0 ? child : "");
  });

/** @type {(old: Node | undefined, child: Tag | Node | string) => Node | undefined} */
function reuse(old, child) {
  if (!old || child instanceof Node) return undefined;
  if (typeof child !== "string") {
    const was = rendered.get(old);
    return was?.tag === child.tag && was.props.key === child.props.key ? old : undefined;
  }
  if (!(old instanceof Text)) return undefined;
  if (old.data !== child) old.data = child;
  return old;
}

/** @type {(child: Tag | Node | string) => Node} */
function create(child) {
  if (typeof child === "string") return new Text(child);
  if (child instanceof Node) return child;
  const drawn = child.tag === "svg" || child.tag === "path";
  return drawn ? document.createElementNS("http://www.w3.org/2000/svg", child.tag) : document.createElement(child.tag);
}

/** @type {(element: HTMLElement, tag: Tag) => void} */
function update(element, tag) {
  const was = rendered.get(element)?.props ?? {};
  rendered.set(element, tag);
  render(element, tag.children);
  for (const name in { ...was, ...tag.props }) {
    const value = tag.props[name];
    if (value === was[name] || name === "key" || name === "ref") continue;
    if (name === "vars") for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    else if (/^(on|value$|checked$|selected$)/.test(name)) Object.assign(element, { [name]: value ?? "" });
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  tag.props.ref?.(element);
}

/**
 * A button that is `off` stays focusable, so a keyboard user keeps their place while they wait.
 * @param {string} classes Such as ".primary".
 * @param {Child} content
 * @param {() => unknown} action
 * @param {{off?: boolean} & Record<string, any>} [props]
 */
export function button(classes, content, action, { off = false, ...props } = {}) {
  return h(
    `button${classes}`,
    { type: "button", "aria-disabled": off || null, onclick: () => off || action(), ...props },
    content,
  );
}

/** @type {(classes: string, submit: (fields: Record<string, string>) => unknown, ...children: Child[]) => Tag} */
export function form(classes, submit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target), event.submitter);
    submit(/** @type {Record<string, string>} */ (Object.fromEntries(fields)));
  };
  return h(`form${classes}`, { onsubmit, novalidate: true }, children);
}

/** @type {(label: Child, control: Tag, hint?: Child) => Tag} */
export const field = (label, control, hint) =>
  h("label.field", null, h("span", null, label), control, Boolean(hint) && h("small", null, hint));

/** @type {(label: Child, props: Record<string, any>) => Tag} */
export const checkbox = (label, props) => h("label.check", null, h("input", { type: "checkbox", ...props }), label);

/** @type {(path: string) => Tag} */
export const icon = (path) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));

/** @type {(caption: string, head: Child[], rows: Child[][]) => Tag} */
export const table = (caption, head, rows) =>
  h(
    "table",
    { "aria-label": caption },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        head.map((cell) => h("th", { scope: "col" }, cell)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((row) =>
        h(
          "tr",
          null,
          row.map((cell) => h("td", null, cell)),
        ),
      ),
    ),
  );

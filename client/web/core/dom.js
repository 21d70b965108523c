// Describes HTML as values and updates the page in place, so that focus and typing survive every event.
// Strings only ever become text nodes.

/** @typedef {{tag: string, props: Record<string, any>, children: Child[]}} Tag */
/** @typedef {Tag | Node | string | number | false | null | undefined | Child[]} Child */

/** These hold names and codes, which a browser's translator must leave alone. */
const VERBATIM = new Set(["bdi", "code"]);
/** A name in a sentence, as `isolate` marks it. */
const NAME = /(\u2068[^\u2068\u2069]*\u2069)/;

/**
 * Props are attributes, but for: `on…` handlers; `value`, `checked` and `selected`, set only when they change;
 * `vars`, CSS variables; `ref`, called with the element after each update; and `key`, which tells siblings apart,
 * so that one keeps its element when others come, go or move.
 * @param {string} selector A tag name with any classes, such as "button.primary".
 * @param {Record<string, any> | null} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const className = [...classes, props?.class].filter(Boolean).join(" ") || null;
  return { tag, props: { ...(VERBATIM.has(tag) && { translate: "no" }), ...props, class: className }, children };
}

/** @type {WeakMap<Node, Tag>} */
const rendered = new WeakMap();
/** @type {WeakSet<Element>} The buttons and forms whose action has not settled. */
const busy = new WeakSet();

/**
 * Makes an element's children match a description.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const wanted = parent.localName === "bdi" ? flatten(children) : flatten(children).map(markNames);
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const child of wanted) {
    const kept = findKeyed(next, child);
    // Nodes that are no longer wanted make way, since moving the kept one would cost it its scroll position.
    while (kept && next && !isWanted(next, wanted)) next = remove(next);
    /** @type {Node | null} */
    const spare = next && !isWanted(next, wanted) ? next : null;
    /** @type {Node} */
    const node = kept ?? reuse(spare, child) ?? create(child);
    if (node !== next) insert(parent, node, spare ? remove(spare) : next);
    if (isTag(child)) update(/** @type {HTMLElement} */ (node), child);
    next = node.nextSibling;
  }
  while (next) next = remove(next);
}

/**
 * @param {Tag | Node | string} child
 * @returns {child is Tag}
 */
const isTag = (child) => typeof child === "object" && !(child instanceof Node);

/** @type {(node: Node, child: Tag) => boolean} */
const shows = (node, { tag, props }) => rendered.get(node)?.tag === tag && rendered.get(node)?.props.key === props.key;

/** @type {(node: Node, wanted: (Tag | Node | string)[]) => boolean} Whether a child has the node's key. */
const isWanted = (node, wanted) =>
  rendered.get(node)?.props.key !== undefined && wanted.some((child) => isTag(child) && shows(node, child));

/** @type {(from: Node | null, child: Tag | Node | string) => Node | undefined} */
function findKeyed(from, child) {
  if (!isTag(child) || child.props.key === undefined) return undefined;
  for (let node = from; node; node = node.nextSibling) if (shows(node, child)) return node;
  return undefined;
}

/** @type {(parent: Element, node: Node, before: Node | null) => void} A node that is moved keeps the focus. */
function insert(parent, node, before) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  parent.insertBefore(node, before);
  // compat: without preventScroll, it is also scrolled into view
  if (node.contains(focused)) focused?.focus({ preventScroll: true });
}

/** @type {(node: Node) => Node | null} Returns the node that followed it. */
function remove(node) {
  const next = node.nextSibling;
  node.parentNode?.removeChild(node);
  return next;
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

/**
 * Gives each name in a sentence an element. The sentence gets one too, or a flex box would set its pieces apart.
 * @param {Tag | Node | string} child
 */
function markNames(child) {
  if (typeof child !== "string" || !NAME.test(child)) return child;
  const pieces = child.split(NAME).map((piece, i) => (i % 2 ? h("bdi", null, piece) : piece));
  return h("parlor-sentence", null, pieces);
}

/** @type {(old: Node | null, child: Tag | Node | string) => Node | undefined} */
function reuse(old, child) {
  if (!old || child instanceof Node) return undefined;
  if (typeof child !== "string") return shows(old, child) ? old : undefined;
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
  if (busy.has(element)) markBusy(element);
  tag.props.ref?.(element);
}

/** @param {Element} element */
function markBusy(element) {
  const off = busy.has(element) || rendered.get(element)?.props["aria-disabled"];
  element.toggleAttribute("data-busy", busy.has(element));
  if (off) element.setAttribute("aria-disabled", "true");
  else element.removeAttribute("aria-disabled");
}

/**
 * Runs a control's action, unless the promise that it last returned is still pending.
 * @type {(element: Element, action: () => unknown) => Promise<void>}
 */
async function runOnce(element, action) {
  if (busy.has(element)) return;
  const result = action();
  if (!(result instanceof Promise)) return;
  busy.add(element);
  markBusy(element);
  await result.finally(() => {
    busy.delete(element);
    markBusy(element);
  });
}

/**
 * A double tap on a button counts once, and it is busy until a promise that its action returns has settled. One that
 * `repeats`, such as a stepper's, counts every tap. One that is `off` stays focusable, so that a keyboard user keeps
 * their place while they wait.
 * @param {string} classes Such as ".primary".
 * @param {Child} content
 * @param {() => unknown} action
 * @param {{off?: boolean, repeats?: boolean} & Record<string, any>} [props]
 */
export function button(classes, content, action, { off = false, repeats = false, ...props } = {}) {
  /** @param {{currentTarget: Element}} event */
  const onclick = ({ currentTarget }) => {
    if (off) return;
    if (repeats) action();
    else runOnce(currentTarget, action);
  };
  return h(
    `button${classes}`,
    { type: "button", "aria-disabled": off || null, "data-repeats": repeats, onclick, ...props },
    content,
  );
}

/**
 * A form cannot be sent again until a promise that `submit` returns has settled.
 * @type {(classes: string, submit: (fields: Record<string, string>) => unknown, ...children: Child[]) => Tag}
 */
export function form(classes, submit, ...children) {
  /** @param {{target: HTMLFormElement, submitter: HTMLButtonElement | null, preventDefault: () => void}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const { target, submitter } = event;
    const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(target)));
    if (submitter?.name) fields[submitter.name] = submitter.value;
    runOnce(target, () => submit(fields));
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

// Text only ever reaches the page as text nodes, so no name can become markup.

/** @typedef {Node | string | false | 0 | null | undefined} Child An empty one is left out. */

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const sheet = (id) => /** @type {HTMLDialogElement} */ ($(id));

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {Element} parent */
export const childrenOf = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** `make("p.note.alarm", text, child)`. @param {string} selector @param {Child[]} children */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

/** `flags({ marked, dimmed })` is `.marked` if only that is true. @param {object} classes */
export const flags = (classes) =>
  Object.entries(classes)
    .map(([name, on]) => (on ? `.${name}` : ""))
    .join("");

/**
 * Sets attributes, and CSS variables for names that begin with `--`. Undefined ones are left out.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Record<string, string | number | boolean | undefined>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  return element;
}

/** @param {string} selector @param {() => unknown} press @param {Child[]} children */
export const button = (selector, press, ...children) =>
  Object.assign(make(`button${selector}`, ...children), { type: "button", onclick: press });

/** A picture made of paths. @param {string} viewBox @param {string[]} paths */
export function drawing(viewBox, ...paths) {
  const space = "http://www.w3.org/2000/svg";
  const svg = set(document.createElementNS(space, "svg"), { viewBox, "aria-hidden": true });
  svg.append(...paths.map((d) => set(document.createElementNS(space, "path"), { d })));
  return svg;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuilds `parent` only if `facts` have changed, so that animations survive other news.
 * @param {Element} parent @param {unknown} facts @param {() => Child[]} children
 */
export function redraw(parent, facts, children) {
  const key = JSON.stringify([document.documentElement.lang, facts]);
  if (drawn.get(parent) === key) return;
  drawn.set(parent, key);
  parent.replaceChildren(...present(children()));
}

/**
 * Changes the children of `parent` to look like `children`. Its elements are kept wherever they
 * can be, and with them the focus, the caret, typed text and scroll positions. A new element is
 * matched with an old one by its `data-key`, or else by its place.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, ...children) {
  const model = make("div", ...children);
  const focused = document.activeElement;
  const twin = all("[id]", model).find(({ id }) => id === focused?.id);
  /** What leads to the field with the focus is matched, whatever its key has become. */
  const keyOf = (/** @type {Node} */ node) => {
    const key = node instanceof HTMLElement ? node.dataset.key : "";
    const leads = twin && (node.contains(twin) || node.contains(focused));
    return `${node.nodeName} ${leads || key}`;
  };
  patchChildren(parent, model, keyOf);
  // An element loses the focus when it is moved among its siblings.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/** @param {Node} parent @param {Node} model @param {(node: Node) => string} keyOf */
function patchChildren(parent, model, keyOf) {
  const spare = [...parent.childNodes].map((node) => ({ node, key: keyOf(node) }));
  const wanted = [...model.childNodes].map((fresh) => {
    const wantedKey = keyOf(fresh);
    const place = spare.findIndex(({ key }) => key === wantedKey);
    if (place < 0) return fresh;
    const [{ node }] = spare.splice(place, 1);
    if (node instanceof Element) {
      copyElement(/** @type {HTMLElement} */ (node), /** @type {HTMLElement} */ (fresh));
      patchChildren(node, fresh, keyOf);
    } else if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return node;
  });
  for (const { node } of spare) node.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function copyElement(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    // The page's security policy forbids setting the attribute `style`.
    if (name === "style") old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const { onclick, oninput, onblur } = fresh;
  Object.assign(old, { onclick, oninput, onblur });
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    if (old.type === "range" || old !== document.activeElement) old.value = fresh.value;
  }
}

/** Starts a CSS animation again. @param {Element} element @param {string} className */
export function replay(element, className) {
  element.classList.remove(className);
  element.getBoundingClientRect();
  element.classList.add(className);
}

export const focusIsLost = () =>
  !(document.activeElement instanceof HTMLElement && document.activeElement.offsetParent);

export const sheetIsOpen = () => all("dialog[open]").length > 0;

export function closeSheets() {
  for (const { id } of all("dialog[open]")) sheet(id).close();
}

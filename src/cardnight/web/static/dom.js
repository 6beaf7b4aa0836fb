// Text only ever reaches the page as text nodes, so no name can become markup.

export const $ = (id) => document.getElementById(id);

/** `make("p.note.alarm", text, child)`. Empty children are left out. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.filter(Boolean));
  return element;
}

export function button(selector, label, press) {
  const element = make(`button${selector}`, label);
  element.type = "button";
  element.onclick = press;
  return element;
}

const drawn = new WeakMap();
const keyOf = (facts) => JSON.stringify([document.documentElement.lang, facts]);

/** Rebuild `parent` only if `facts` have changed, so focus and animations survive other news. */
export function redraw(parent, facts, children) {
  const key = keyOf(facts);
  if (drawn.get(parent) === key) return;
  drawn.set(parent, key);
  parent.replaceChildren(...children().filter(Boolean));
}

/** One child for each of `list`. Those that have not changed stay, even under a finger. */
export function redrawEach(parent, list, child) {
  const spare = [...parent.children];
  const wanted = list.map((facts) => {
    const key = keyOf(facts);
    const place = spare.findIndex((element) => drawn.get(element) === key);
    const element = place < 0 ? child(facts) : spare.splice(place, 1)[0];
    drawn.set(element, key);
    return element;
  });
  for (const element of spare) element.remove();
  wanted.forEach((element, place) => {
    const there = parent.children[place] ?? null;
    if (there !== element) parent.insertBefore(element, there);
  });
}

/** Start a CSS animation again from its beginning. */
export function replay(element, className) {
  element.classList.remove(className);
  element.getBoundingClientRect();
  element.classList.add(className);
}

export const focusIsLost = () => !document.activeElement?.offsetParent;

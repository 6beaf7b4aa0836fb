"""Sweeping a page through the widths and heights of phones, in small steps."""

import os
from itertools import cycle, product

from playwright.sync_api import expect

UPRIGHT = (320, 375, 344, 430, 360, 412, 390, 559), range(568, 940, 12)
SIDEWAYS = (568, 740, 600, 844, 667, 932, 700), range(270, 510, 12)
LARGE = (700, 1024, 768, 1366), range(520, 1100, 96)
# Each height is tried at one of the widths, in turn, or with this variable set at all of them.
_pairs = product if os.environ.get("CARDNIGHT_EVERY_SIZE") else lambda w, h: zip(cycle(w), h)
SIZES = [size for shape in (UPRIGHT, SIDEWAYS, LARGE) for size in _pairs(*shape)]
# For what scrolls, such as a page.
SOME_SIZES = [(320, 568), (568, 270), *SIZES[3::6]]

# The buttons that are not whole, or that cannot be reached.
_FAULTS = """() => {
  dispatchEvent(new Event("resize"));
  document.querySelector("#notice").click();
  const within = (a, b, down = true) => a.left > b.left - 1.5 && a.right < b.right + 1.5 &&
    (!down || (a.top > b.top - 1.5 && a.bottom < b.bottom + 1.5));
  const box = (part) => part.getBoundingClientRect();
  const sheet = document.querySelector("dialog[open]");
  const faults = [];
  for (const button of (sheet ?? document).querySelectorAll("button, input")) {
    if (!button.checkVisibility({ visibilityProperty: true })) continue;
    const at = box(button);
    const fault = (why) => faults.push(`${button.textContent.trim() || button.ariaLabel}: ${why}`);
    // These run down the screen, and show that there is more. A table must fit as it is.
    const list = button.closest("#leaf, .scroll");
    if (!within(at, new DOMRect(0, 0, innerWidth, innerHeight), !list)) fault("off the screen");
    else if (list && list.clientHeight < Math.min(at.height, 80)) fault("no room to scroll");
    else if (!list && !button.matches(".card")) {
      const x = at.left + at.width / 2;
      const hits = [at.top + 3, at.bottom - 3].map((y) => document.elementFromPoint(x, y));
      if (!hits.every((hit) => button.contains(hit))) fault("covered");
    }
    const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const holder = texts.currentNode.parentElement;
      if (box(holder).width <= 1 || holder.closest(".unseen, .plot")) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const clips = getComputedStyle(holder).overflow !== "visible";
      const room = box(clips ? holder : button);
      const fits = (line) => within(line, room, false) &&
        Math.abs(line.top + line.bottom - room.top - room.bottom) < room.height - line.height / 2;
      if (![...range.getClientRects()].every(fits)) fault("shortened");
    }
  }
  for (const part of document.querySelectorAll("#request p, #stage:not([inert]) #guide p")) {
    const at = box(part);
    const frame = box(part.closest("#request, #guide"));
    if (at.width && !(within(at, frame) && at.bottom <= innerHeight)) faults.push(part.textContent);
  }
  return faults;
}"""


def sweep(tab, sizes=SIZES):
    """What is wrong with the buttons, by size."""
    tab.settle()
    expect(tab[".unready"]).to_have_count(0)
    found = {}
    for width, height in sizes:
        tab.page.set_viewport_size({"width": width, "height": height})
        if faults := tab.page.evaluate(_FAULTS):
            found[width, height] = faults
    return found

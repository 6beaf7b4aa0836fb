"""The phone page as one of the three faces, worked through its own elements."""

import json

from playwright.sync_api import expect

from tests.web.browsers import PHONE, Tab

# Under the board the table is hidden, but it was on show a moment before.
_TEXTS = """() => {
  const paged = document.body.matches(".paged");
  const parts = paged ? "#page" : "#stage, #board:not([hidden]), aside, #menu-tools";
  const texts = [];
  for (const part of document.querySelectorAll(`header, ${parts}, #messages, dialog[open]`)) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if ((node.tagName ? node : node.parentElement).closest("[hidden]")) continue;
      if (!node.tagName) texts.push(node.data.trim());
      else if (node.matches("input")) texts.push(node.ariaLabel, node.value || node.placeholder);
      else if (!node.matches(".item")) texts.push(node.ariaLabel ?? node.alt);
    }
  }
  return texts.filter(Boolean).join("\\n");
}"""

_NOTE_SHOWN = """{
  const usual = Response.prototype.json;
  Response.prototype.json = async function () {
    const read = await usual.call(this);
    const shown = read.findLast?.(({ type }) => type === "page" || type === "scene");
    if (shown) window.shown = structuredClone(shown);
    return read;
  };
}"""


class Face:
    """The phone of whoever has `token`, at `link`. With no token, it is a newcomer's.

    `browser` is what `tests.web.browsers.chromium()` gives. Each method returns once the page
    shows the host's answer.
    """

    def __init__(self, browser, link, token="", locale="en", device=PHONE):
        context = browser.new_context(**device, locale=locale, reduced_motion="reduce")
        if token:
            context.add_init_script(f"localStorage.person ??= {json.dumps(json.dumps(token))}")
        context.add_init_script(_NOTE_SHOWN)
        self.tab = Tab(context, link)
        self.tab.be_patient()
        self._catch_up()

    def close(self):
        self.tab.page.context.close()
        assert self.tab.faults == []

    def texts(self):
        self._catch_up()
        return self.tab.page.evaluate(_TEXTS)

    def gold(self):
        """The labels of the table's gold buttons."""
        self._catch_up()
        return self.tab["#buttons .primary:visible"].all_inner_texts()

    def enter(self):
        self.tab.page.keyboard.press("Enter")

    def press(self, label):
        """A button, an item that opens, or an entry of the menu. If it asks, the answer is yes."""
        self._catch_up()
        tab, within = self.tab, "dialog[open]" if self.tab["dialog[open]"].count() else "body"
        opens = tab[f"[data-offer={json.dumps(label, ensure_ascii=False)}]"]
        found = tab[within].get_by_role("button", name=label, exact=True).or_(opens)
        if not found.count() and tab["#show-menu"].is_visible():
            tab["#show-menu"].click()
        found.first.click()
        if tab["#question[open] .row"].count():
            tab.answer(label)
        self._catch_up()

    def play(self, move):
        self._catch_up()
        tab, controls, (verb, *rest) = self.tab, self._shown["controls"], move.split()
        if button := next((it for it in controls.get("buttons", ()) if it["move"] == move), None):
            tab.press(button["label"])
        else:
            if verb == controls.get("wager", {}).get("verb"):
                tab["#amount"].fill(rest[0])
            else:
                for card in set(tab.chosen()) ^ (set(move.split()) & set(tab.hand())):
                    tab.tap_card(card)
            tab["#main[aria-disabled=false]"].click()
        self._catch_up()

    def ask_about(self, move):
        """One that raises cards."""
        self._catch_up()
        for card in set(move.split()) & set(self.tab.hand()):
            self.tab.tap_card(card)
        self.tab["#show-coach"].click()
        self._catch_up()

    def set(self, field_label, value):
        """An option's label, a text, a number or a bool."""
        self._catch_up()
        if self.tab["#menu-tools > *"].count():
            self.tab["#show-menu"].click()
        self.tab.set(field_label, value)
        if self.tab["#menu[open]"].count():
            self.tab.page.keyboard.press("Escape")
        self._catch_up()

    def back(self):
        self._catch_up()
        self.tab["#back"].click()
        self._catch_up()

    @property
    def _shown(self):
        """The last page or scene that it was sent."""
        return self.tab.page.evaluate("window.shown ?? {}")

    def _catch_up(self):
        self.tab.settle()
        if "board" in self._shown:
            expect(self.tab["#board"]).to_be_visible()

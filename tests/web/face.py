"""The phone page as one of the three faces, worked through its own elements."""

from playwright.sync_api import expect

from cardnight.web import Host
from tests.web.browsers import PHONE, Tab
from tests.web.hosts import LOOPBACK, wait_until

# Under the board the table is hidden, but it was on show a moment before.
_TEXTS = """() => {
  const parts = document.querySelectorAll("header, #stage, #board:not([hidden]), #notice, aside");
  const texts = [];
  for (const part of parts) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if ((node.tagName ? node : node.parentElement).closest("[hidden]")) continue;
      texts.push(node.tagName ? node.getAttribute("aria-label") ?? node.alt : node.data.trim());
    }
  }
  return texts.filter(Boolean).join("\\n");
}"""


class Face:
    """A guest's phone, in the first open `guest` seat of `controller`, under that seat's name.

    `browser` is what `tests.web.browsers.chromium()` gives. It hosts the table on loopback, so
    `close()` it before the controller.
    """

    def __init__(self, controller, browser, locale="en"):
        self.controller = controller
        self.host = Host(controller, LOOPBACK, 0)
        self.host.start()
        context = browser.new_context(**PHONE, locale=locale, reduced_motion="reduce")
        self.tab = Tab(context, self.host.link)
        seat = next(seat for seat in controller.scene().seats if seat.presence == "open")
        self.tab["#avatars label"].nth(seat.avatar).tap()
        self.tab.join(seat.name)

    def close(self):
        self.tab.page.context.close()
        self.host.stop()
        assert self.tab.faults == []

    def scene(self):
        """What the page has been sent."""
        return self.controller.scene(self.controller.now.guests.visitors[0])

    def texts(self):
        self._catch_up()
        return self.tab.page.evaluate(_TEXTS)

    def play(self, move):
        self._catch_up()
        tab, scene, (verb, *rest) = self.tab, self.scene(), move.split()
        controls = scene.controls
        if button := next((each for each in controls.buttons if each.move == move), None):
            tab.button(button.label).tap()
        else:
            if controls.wager and verb == controls.wager.verb:
                tab["#amount"].fill(rest[0])
            else:
                for card in set(move.split()) & set(tab.hand()):
                    tab.tap_card(card)
            tab["#main.primary"].tap()
        wait_until(lambda: self.controller.moment != scene.moment)
        self._catch_up()

    def press(self, label):
        self._catch_up()
        before = self.scene()
        self.tab.button(label).tap()
        if any(offer.confirm for offer in before.offers if offer.label == label):
            self.tab.answer(label)
        wait_until(lambda: self.scene() != before)
        self._catch_up()

    def _catch_up(self):
        self.tab.catch_up(self.controller)
        scene = self.scene()
        expect(self.tab["#board"]).to_be_visible(visible=scene.board is not None)
        if scene.board is not None:
            offered = self.tab["#actions button:not([hidden])"]
            expect(offered).to_have_text([offer.label for offer in scene.offers])

"""Both games in the engines of Firefox and Safari, by real clicks and keys."""

import json
import sys

import pytest

from cardnight import bigtwo, draw
from tests.web import engines
from tests.web.browsers import MISPLACED
from tests.web.hosts import hosting, hosting_a_club, match_at, setup_of, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it drives Debian's browsers")

# A point on the element that a click would reach, once it is at rest and takes clicks.
POINT = """((element) => {
  if (!element || element.ariaDisabled === "true" || element.getAnimations().length) return null;
  if (element.closest("#leaf")) element.scrollIntoView({ block: "center" });
  const { left, top } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + 14), Math.round(top + 14)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
})"""
CHOSEN = """[...document.querySelectorAll("#hand [aria-pressed=true]")]
  .map((card) => card.dataset.card).join(" ")"""
WATCH = 'window.faults = [], addEventListener("error", (event) => faults.push(event.message))'


class Page:
    def __init__(self, engine, link):
        self.engine, self.run = engine, engine.run
        engine.open(link)
        self.run(WATCH)

    def shows(self, selector):
        return self.run(f"Boolean(document.querySelector({json.dumps(selector)}))")

    def click(self, selector):
        point = wait_until(
            lambda: self.run(f"{POINT}(document.querySelector({json.dumps(selector)}))")
        )
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", **point}, *presses]
        self.engine.act({"type": "pointer", "id": "mouse", "actions": moves})

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.engine.act({"type": "key", "id": "keys", "actions": keys})


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit], ids=["Firefox", "WebKit"])
def engine(request):
    with request.param() as started:
        yield started


def big_two_move(page, view):
    play = max(view.hints, key=lambda play: len(play.cards), default=None)
    wanted = {str(card) for card in (play.cards if play else ())}

    def is_chosen():
        """A card may move from under the pointer, so the choice is read back."""
        wrong = wanted ^ set(page.run(CHOSEN).split())
        for card in sorted(wrong):
            page.click(f"#hand [data-card='{card}']")
        return not wrong

    wait_until(is_chosen)
    page.click("#buttons .primary")


def poker_move(page, view):
    if view.phase is draw.events.Phase.DRAW:
        page.click(f"#hand [data-card='{view.hand[-1]}']")
    elif view.wagers and not view.to_call:
        page.click("#amount")
        wait_until(lambda: page.run("amount.selectionEnd > amount.selectionStart"))
        page.type("27")
        assert page.run("amount.value") == "27"
        wait_until(lambda: page.shows("#main.primary"))
    page.click("#buttons .primary")


@pytest.mark.parametrize(
    ("rules", "move", "logged"),
    [(bigtwo.Rules(), big_two_move, "Mei played"), (draw.Rules(), poker_move, "Mei bet 27")],
    ids=["Big Two", "poker"],
)
def test_a_match_with_a_reload(engine, rules, move, logged):
    with hosting(setup_of(rules, "guest", "easy", "easy", "easy", rounds=1)) as host:
        page, table = Page(engine, host.link), host.table
        page.click("#field-name")
        page.type("Mei")
        page.click("#foot .main")
        page.click("#actions .primary")
        wait_until(lambda: page.shows("body.own-turn"))
        engine.open("about:blank")
        page = Page(engine, host.link)
        while wait_until(lambda: match_at(host).turn in (0, None)) and not match_at(host).over:
            moment = table.now.moment
            wait_until(lambda moment=moment: page.shows(f"body[data-moment='{moment}']"))
            move(page, match_at(host).state.view(0))
            wait_until(lambda moment=moment: table.now.moment != moment)
        wait_until(lambda: page.shows("#board:not([hidden])"))
        shown = page.run("document.body.textContent")
        assert host.scene().board.title in shown
        assert logged in shown
        page.click("#actions .primary")
        wait_until(lambda: page.shows("body.own-turn") and page.shows("#board[hidden]"))
        assert page.run(f"({MISPLACED})()") == []
        assert page.run("faults") == []


def test_a_page_takes_typing_and_a_choice_and_the_browsers_back_closes_it(engine):
    with hosting_a_club() as host:
        page = Page(engine, host.link)
        page.click("#field-name")
        page.type("Mei\ue007")  # WebDriver's Enter
        wait_until(lambda: page.shows("body[data-page=friends]"))
        page.click("#foot .main")
        wait_until(lambda: page.shows("#field-preset[aria-disabled=false]"))
        page.click("#field-rounds")
        page.type("12")
        page.click("#field-preset")
        page.click("#answers [aria-pressed=false]")
        wait_until(lambda: "Taiwan rules" not in page.run("window['field-preset'].textContent"))
        assert page.run("window['field-rounds'].value") == "12"
        assert page.run(f"({MISPLACED})()") == []
        page.run("history.back()")
        wait_until(lambda: page.shows("body[data-page=friends]"))
        assert page.run("faults") == []

"""Real Chromium, and a guest who taps what a person would."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright
from yarl import URL

from tests.needs import program
from tests.web.hosts import LOOPBACK, PATIENCE, wait_until

# The shell opens no window for each phone, and so is much the quickest.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 700}}

# What is off the screen or lies on something else, of the things that must not.
MISPLACED = """() => {
  const parts = [...document.querySelectorAll(
    `header > *, #others .plate, #others .tags > *, #top, #caption, #detail > *, #own .plate,
     #status, #hand, #controls :is(button, input), .who, .figures, #lines .cards, #actions button,
     #own .tags > *, #clock, #shelf button:not(#kinds *), #kinds,
     #narration, #alert, #page-actions button, .item > *`
  )].filter((part) => getComputedStyle(part).visibility === "visible" && part.offsetWidth > 1);
  // A page's items may scroll, and so may the scoreboard's rows on an upright phone.
  const scrolled = (part) => part.closest(innerHeight > innerWidth ? "#lines, #leaf" : "#leaf");
  const name = (part) => part.id || `${part.className} ${part.textContent}`;
  const faults = [];
  parts.forEach((part, place) => {
    const a = part.getBoundingClientRect();
    const low = a.bottom > innerHeight + 1 && !scrolled(part);
    if (a.left < -1 || a.right > innerWidth + 1 || low) faults.push(name(part));
    if (part.matches(".who, .plate")) {
      const size = parseFloat(getComputedStyle(part.querySelector(".name")).fontSize);
      if (size < 11) faults.push(`${name(part)} at ${size}px`);
    }
    for (const other of parts.slice(0, place)) {
      if (scrolled(other) !== scrolled(part)) continue;
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} on ${name(other)}`);
    }
  });
  return faults;
}"""

_MOVE = """() => {
  const press = (selector) => {
    const button = document.querySelector(`.own-turn ${selector}[aria-disabled=false]`);
    button?.click();
    return Boolean(button);
  };
  if (press("#buttons .primary")) return true;
  if (!document.querySelector("#hand [aria-pressed=true], .chips")) press("#first");
  return false;
}"""

_BE_PATIENT = """() => {
  const usual = setTimeout;
  window.setTimeout = (action, ms) => usual(action, action.name === "lose" ? 30 * ms : ms);
}"""

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    """The one on PATH, or else the one that `playwright install chromium` fetched."""
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        use_own = Path(own).exists() and not any(map(shutil.which, CHROMIUMS))
        browser = playwright.chromium.launch(
            executable_path=own if use_own else program(*CHROMIUMS),
            args=[f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}", "--disable-gpu"],
        )
        yield browser
        browser.close()


class Tab:
    """One open page. It notes script errors, and requests that leave the host."""

    def __init__(self, context, link):
        self.faults = []
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("request", lambda request: self._note_request(request.url, link))
        page.goto(link)

    def _note_request(self, url, link):
        if not url.startswith((f"{URL(link).origin()}/", "blob:")):
            self.faults.append(url)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def join(self, name):
        self["#name"].fill(name)
        self["#sit"].click()
        expect(self["#join"]).to_be_hidden()
        return self

    def be_patient(self):
        """The page would take a slow machine for a lost host, and start a lesson's step again."""
        self.page.evaluate(_BE_PATIENT)

    def menu(self, label):
        self["#show-menu"].click()
        self["#menu"].get_by_role("button", name=label, exact=True).click()

    def answer(self, label):
        """In the sheet that asks for a choice, or whether one is sure."""
        self["#question"].get_by_role("button", name=label, exact=True).click()

    def item(self, title):
        return self["#leaf"].get_by_role("group", name=title, exact=isinstance(title, str))

    def choose(self, title, choice):
        """Among choices that lie side by side, or else among those that the button opens."""
        item = self.item(title)
        item.wait_for()
        if item.locator(".opening").count():
            item.get_by_role("button").click()
            self.answer(choice)
            expect(item.get_by_role("button")).to_have_text(choice)
        else:
            item.get_by_role("button", name=choice, exact=True).click()
            expect(item.get_by_role("button", pressed=True)).to_have_text(choice)

    def start_table(self, **choices):
        self.button("Start a table").click()
        for title, choice in choices.items():
            self.choose(title, choice)
        self.button("Start").click()
        expect(self["#page"]).to_be_hidden()

    def move(self):
        """The lowest play, a pass, a check, a call or standing pat, on this page's turn."""
        return self.page.evaluate(_MOVE)

    def hand(self):
        return self["#hand .card"].evaluate_all("cards => cards.map(card => card.dataset.card)")

    def chosen(self):
        pressed = self["#hand [aria-pressed=true]"]
        return pressed.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def tap_card(self, card):
        """On its index, the only part that a fan leaves showing."""
        self[f"#hand [data-card='{card}']"].click(position={"x": 12, "y": 18})

    def catch_up(self, controller):
        """Wait until the page shows the table as it is now."""
        wait_until(lambda: self["body"].get_attribute("data-moment") == controller.moment)

"""Real Chromium, and a guest who taps what a person would."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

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
     #status, #hand, #controls :is(button, input), .who, .figures, #lines .cards, #actions button`
  )].filter((part) => getComputedStyle(part).visibility === "visible" && part.offsetWidth > 1);
  // Upright, the scoreboard's rows may scroll.
  const scrolled = (part) => innerHeight > innerWidth && part.closest("#lines");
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
        if not url.startswith((link.partition("#")[0], "blob:")):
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

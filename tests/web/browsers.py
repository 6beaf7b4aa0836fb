"""Real Chromium, and a guest who taps what a person would."""

import json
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
    `header > :not(#tools), #tools > *, #others .plate, #others .tags > *, #top, #caption,
     #detail > *, #own .plate, #status,
     #hand, #controls :is(button, input), .who, .figures, #lines .cards, #actions button,
     #own .tags > *, #clock, #shelf button,
     #narration, #foot button, #foot p, .item > :not(.spread), .field > :not(.unseen)`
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
      if (scrolled(other) !== scrolled(part) || other.contains(part)) continue;
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} on ${name(other)}`);
    }
  });
  for (const part of document.querySelectorAll("#leaf, #leaf :is(button, .item), #foot button")) {
    if (part.scrollWidth > part.clientWidth + 1 && !part.matches(".link, .plot *")) {
      faults.push(`${name(part)} is cut off`);
    }
  }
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
  window.setTimeout = (action, ms, ...rest) =>
    usual(action, action.name === "lose" ? 30 * ms : ms, ...rest);
}"""

_SETTLED = """async () => {
  const [line, commands, edits] = await Promise.all(
    ["line", "commands", "edits"].map((name) => import(`./${name}.js`)),
  );
  edits.sendEdits();
  const answered = await new Promise((done) => {
    line.whenAnswered(() => setTimeout(() => done(true), 60));
    setTimeout(() => done(false), 1000);
  });
  return answered && !commands.isBusy() && !document.querySelector(".loading, [aria-busy=true]");
}"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(*addresses):
    """The one on PATH, or else the one that `playwright install chromium` fetched.

    It can reach only loopback and those addresses.
    """
    allowed = ", ".join(f"EXCLUDE {address}" for address in (LOOPBACK, *addresses))
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        use_own = Path(own).exists() and not any(map(shutil.which, CHROMIUMS))
        browser = playwright.chromium.launch(
            executable_path=own if use_own else program(*CHROMIUMS),
            args=[f"--host-resolver-rules=MAP * ~NOTFOUND, {allowed}", "--disable-gpu"],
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

    def press(self, *labels):
        for label in labels:
            self.button(label).click()

    def give_name(self, name):
        self["#field-name"].fill(name)
        self["#foot .main"].click()

    def join(self, name):
        self.give_name(name)
        expect(self[".avatars"]).to_be_hidden()
        self.settle()
        return self

    def watch(self):
        self.press("Just watch")
        return self

    def home(self):
        """By the page's own Back button."""
        self.settle()
        while self["#back"].is_visible():
            depth = self.depth()
            self["#back"].click()
            wait_until(lambda depth=depth: self.depth() < depth)
            self.settle()

    def browser_back(self, *pages):
        """The browser's own Back, once for each page that it should lead to, by its name.

        Playwright's calls count as taps, after which Chromium skips no entry, so none is made.
        """
        session = self.page.context.new_cdp_session(self.page)
        release = {"type": "mouseReleased", "button": "back", "x": 100, "y": 20, "clickCount": 1}

        def shown():
            asked = {"expression": "document.body?.dataset.page ?? location.href"}
            return session.send("Runtime.evaluate", asked)["result"]["value"]

        for name in pages:
            before = shown()
            session.send("Input.dispatchMouseEvent", release)
            wait_until(lambda before=before: shown() != before)
            assert shown() == name

    def depth(self):
        return len(self.page.evaluate("JSON.parse(sessionStorage.trail)"))

    def settle(self):
        """Wait until the page shows what came of all that it has asked, and takes taps."""
        wait_until(lambda: self.page.evaluate(_SETTLED))

    def send(self, **command):
        """A short cut to a screen, where the way there is not what is tested."""
        self.page.evaluate("async it => (await import('./line.js')).send(it)", command)
        self.settle()

    def copied(self):
        """Press Copy, and paste."""
        self.press("Copy")
        expect(self["#toast"]).to_contain_text("Copied.")
        self.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
        self.page.keyboard.press("ControlOrMeta+v")
        return wait_until(self["textarea"].input_value)

    def token(self):
        (cookie,) = self.page.context.cookies()
        return cookie["value"]

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(_TWO_FRAMES)

    def fits(self, *sizes):
        for width, height in sizes:
            self.resize(width, height)
            assert self.page.evaluate(MISPLACED) == [], (width, height)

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
        named = self.page.get_by_role("group", name=title, exact=isinstance(title, str))
        return self["#leaf .item"].and_(named)

    def set(self, label, value, place=0):
        """The field of that label. A choice takes an option's label."""
        field = self[f".field[data-field={json.dumps(label, ensure_ascii=False)}]:visible"]
        field = field.nth(place)
        field.wait_for()
        if isinstance(value, bool):
            field.get_by_role("switch").set_checked(value)
        elif field.locator("input").count():
            field.locator("input").fill(str(value))
        elif field.locator(".drop").count():
            field.locator(".drop").click()
            self.answer(value)
        else:
            field.get_by_role("button", name=value, exact=True).click()
        self.settle()

    def start_table(self, game=None):
        """From Friends, with every other seat open."""
        self.press("Start a table")
        if game:
            self.set("Game", game)
        self.press("Start")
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

    def catch_up(self, table):
        """Wait until the page shows the live table as it is now."""
        wait_until(lambda: self["body"].get_attribute("data-moment") == table.now.moment)

"""The terminal's face for a client, on a pseudo-terminal in this process."""

import os
import re
import threading
from unittest import mock

from pexpect.fdpexpect import fdspawn

from cardnight.scene import Offer
from cardnight.scene.fields import Choice, Field, Switch
from cardnight.scene.pages import Item
from cardnight.terminal import session
from cardnight.terminal.console import Terminal
from cardnight.terminal.main import show_screens
from tests.apps import parts_of
from tests.terminal.driver import COLUMNS, PATIENCE, ROWS, Session, environment


class Face(Session):
    """It only types what a user could. Close it before the client's app."""

    def __init__(self, client):
        self.client = client
        master, line = os.openpty()
        self._ends = [os.fdopen(os.dup(line), mode, encoding="utf-8") for mode in "rw"]
        os.close(line)
        self._watch(fdspawn(master), COLUMNS, ROWS)
        variables = environment(COLUMNS=str(COLUMNS), LINES=str(ROWS))
        with (
            mock.patch.dict(os.environ, variables, clear=True),
            mock.patch.multiple("sys", stdin=self._ends[0], stdout=self._ends[1]),
        ):
            terminal = Terminal()
            terminal._console._environ = variables  # Rich looks at TERM each time
        self._session = session.Session(client, terminal)
        self._thread = threading.Thread(target=show_screens, args=(self._session,), daemon=True)
        self._thread.start()
        self.wait_until_drawn()

    def texts(self):
        """Of every screenful, if it is a page."""
        self.wait_until_drawn()
        while self._screenful()[0] > 1:
            self._answer("p")
        screens = [self.screen]
        while len(set(self._screenful())) > 1:
            self._answer("n")
            screens.append(self.screen)
        return "\n".join(screens)

    def gold(self):
        """What Enter is said to do at the table."""
        self.wait_until_drawn()
        return re.findall(r"Enter +(\w+)", self.screen)

    def enter(self):
        self._answer("")

    def play(self, move):
        self._answer(move)

    def ask_about(self, move):
        self._answer(f"v {move}")

    def press(self, label):
        """A button, or an item that opens. A question that follows is answered with yes."""
        self.wait_until_drawn()
        screen = self.client.screen()
        items = parts_of(screen.page, Item) if screen.page else ()
        if holder := next((it for it in items if label in _labels((it.opens, it.offers))), None):
            if not any(offer.key and offer.label == label for offer in holder.offers):
                self._type_name(holder.title)
                if label in _labels(holder.opens) or len(holder.offers + holder.fields) == 1:
                    return self._agree()
        elif not screen.page and label not in self.screen and label in _labels(screen.scene.menu):
            self._answer("m")
        self._type_name(label)
        return self._agree()

    def set(self, field_label, value):
        """To an option's label, a text, a number or a bool."""
        self.wait_until_drawn()
        page = self.client.screen().page
        field = next(each for each in parts_of(page, Field) if each.label == field_label)
        if isinstance(field, Switch) and field.value == value:
            return
        if page.steps and isinstance(field, Choice) and field.spread:  # its letter steps on
            self._answer(field.letter)
            return
        item = next((each for each in parts_of(page, Item) if field in each.fields), None)
        has_menu = item is not None and len(item.fields + item.offers) > 1
        if item is not None:
            self._type_name(item.title)
        is_tabs = item is None and isinstance(field, Choice) and field.spread
        if (item is None and not is_tabs) or (has_menu and field_label in self.screen):
            self._answer(field_label)
        if not isinstance(field, Switch):
            self._answer(str(value) or "-")
        if has_menu:
            self._answer("q")

    def back(self):
        self._answer("q" if self.client.screen().page else "x")

    def wait_until_drawn(self):
        """Until it prompts about the client's screen as it is now."""
        self.wait_until(lambda: self._is_current() or not self._thread.is_alive())

    def close(self):
        if self._thread.is_alive():
            self.child.send("\x15\x04")  # whatever is half typed goes first
            self.wait_until(lambda: not self._thread.is_alive())
        self._thread.join(PATIENCE)
        self._session.close()
        for end in (self.child, *self._ends):
            end.close()

    def _screenful(self):
        counted = re.search(r"─ (\d+) / (\d+)$", self.screen, re.MULTILINE)
        return tuple(map(int, counted.groups())) if counted else (1, 1)

    def _type_name(self, name):
        shown = "".join(self.texts().split())
        assert "".join(name.split()[:2]) in shown, f"{name} is not offered:\n{self.screen}"
        self._answer(name)
        assert "is not a choice" not in self.screen, self.screen

    def _agree(self):
        if self.prompt == "y/n >":
            self._answer("y")

    def _answer(self, line):
        if not self.is_prompting():
            self.wait_until_drawn()
        self.send(line)
        self.wait_until_drawn()

    def _is_current(self):
        """A prompt that the client has overtaken is taken back within one silence."""
        before = len(self.output), self._session.screen
        if not self.is_prompting():
            return False
        self._listen()
        return before == (len(self.output), self._session.screen)


def _labels(part):
    return [offer.label for offer in parts_of(part, Offer)]

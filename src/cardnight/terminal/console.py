"""The terminal itself: screens out, answers in, and the player's settings."""

import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.segment import Segment
from rich.text import Text

from cardnight.refusal import Refused
from cardnight.scene import Offer
from cardnight.scene.settings import Settings
from cardnight.terminal import layout
from cardnight.terminal.calls import KEY, Call
from cardnight.terminal.countdown import Countdown
from cardnight.terminal.ctrl_z import ctrl_z
from cardnight.terminal.display import CLEAR, Display
from cardnight.terminal.keyboard import GLANCE_SECONDS, Keyboard, Overtaken
from cardnight.terminal.layout import Block, Line
from cardnight.terminal.streams import complain, spelled
from cardnight.words import Problem

T = TypeVar("T")

WIDTH = 80
PROMPT = "> "

_SECOND_ENTER_SECONDS = 0.3
_MARGIN = Segment(" ")
_ROOM_TO_TYPE = 8
_BELL = "\a"
_ERASE_SCROLLBACK = "\x1b[3J"
_SPARE_SCREEN, _MAIN_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


def new_console(stream: Any) -> Console:
    """One that reads no markup, and under NO_COLOR uses no style at all."""
    return _Console(
        file=spelled(stream),
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        force_terminal=stream.isatty(),
        markup=False,
        emoji=False,
        highlight=False,
        theme=layout.theme(four_colour=False),
    )


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


class Terminal:
    def __init__(self) -> None:
        self.keyboard = Keyboard()
        self._console = new_console(sys.stdout)
        self._display = Display(self._console)
        self.countdown: Countdown | None = None  # every prompt shows it
        self.calls: tuple[Call, ...] = ()  # they stand under every screen
        self.call_here: Call | None = None  # from the table in view, which a question may hide
        self.answer_call: Callable[[Offer], object] = lambda offer: None
        self._calls_shown: tuple[Call, ...] = ()
        self._calls_heard: tuple[Call, ...] = ()
        self._has_rung = False
        self._warnings: list[Text] = []
        self._private: list[Line] | None = None  # a hand's screen, to be drawn again
        # The first screen leaves what is above it, such as why there is no window.
        self._may_clear = False
        self.settings = Settings()

    @property
    def is_live(self) -> bool:
        """Whether somebody is watching as it prints."""
        return self._console.is_terminal

    @property
    def clears(self) -> bool:
        """Whether a new screen replaces the last, or follows it."""
        is_ours = not (self.keyboard.closed or self.keyboard.is_in_background)
        return self._display.can_erase and is_ours and not self.settings.reduced_motion

    @property
    def height(self) -> int:
        """The rows for a screen, leaving one for the prompt and one for its Enter."""
        return max(self._console.height - 2, 10)

    @property
    def room(self) -> int:
        """The rows for the next screen, with the warnings and the calls that go under it."""
        calls = (line for call in self.calls for line in call.lines)
        return self.height - len(self.lines_for(*self._warnings, *calls))

    @property
    def width(self) -> int:
        return max(min(self._console.width, WIDTH) - 1, 20)

    @property
    def pause(self) -> float:
        return self.settings.pause if self.is_live else 0

    def follow_settings(self, settings: Settings) -> None:
        if settings.four_colour != self.settings.four_colour:
            self._console.push_theme(layout.theme(settings.four_colour))
        self.settings = settings

    @ctrl_z.held_back()
    def show(self, *blocks: Block) -> None:
        """A new screen."""
        lines = layout.fitted(blocks, self._console, self.width, self.room)
        if self._private:
            self._private.clear()
        if self._may_clear and self.clears:
            self._display.replace(self._kept(lines))
        else:
            self._display.add(self._kept([[], *lines]))
        self._may_clear, self._calls_shown = True, ()

    def keep_screen(self) -> None:
        """The next one follows it."""
        self._may_clear = False

    @ctrl_z.held_back()
    def say(self, *blocks: Block) -> None:
        """More lines under what is there."""
        if blocks:
            self._display.add(self._kept(self.lines_for(*blocks)))

    @ctrl_z.held_back()
    def say_unbroken(self, words: str, style: str = "") -> None:
        """For what is to be copied, such as a link."""
        styled = self._console.get_style(style) if style else None
        self._display.add(self._kept([[Segment(words, styled)] if words else []]))

    def lines_for(self, *blocks: Block, width: int = 0) -> list[Line]:
        return layout.fitted(blocks, self._console, width or self.width, sys.maxsize)

    def rows_for(self, *blocks: Block) -> int:
        """Once they have given way all that they can."""
        return len(layout.fitted(blocks, self._console, self.width, 0))

    def ring(self) -> None:
        if self.is_live and not self.settings.muted:
            self._display.send(_BELL)

    def warn(self, sentence: str, style: str = "alarm") -> None:
        """From any thread. It waits for the next prompt, so that no new screen wipes it unread."""
        self._warnings.append(layout.text(sentence, style))

    @contextmanager
    def telling_problems(self) -> Iterator[None]:
        try:
            yield
        except (Refused, Problem) as problem:
            self.warn(str(problem))

    def tell_warnings(self) -> None:
        while self._warnings:
            if not self._display.can_erase:
                self._display.take_prompt_back()
            sentence = self._warnings.pop(0)
            if self.is_live:
                self.say(sentence)
            else:
                complain(sentence.plain)

    def ask(
        self, read: Callable[[str], T], prompt: str = "", unless: Callable[[], bool] = lambda: False
    ) -> T:
        """What `read` makes of a line. If it refuses, the reason is shown, and the same prompt."""
        while True:
            try:
                typed = self._line(prompt, unless)
                self._answer_any_call(typed)
                return read(typed)
            except (Refused, Problem) as refusal:
                self.say(layout.text(str(refusal), "alarm"))

    def rest(self, seconds: float) -> None:
        if self.is_live and seconds > 0:
            time.sleep(seconds)

    def forget_second_enter(self) -> None:
        """Before a prompt at which a stray Enter would show a hand, deal or stake chips."""
        if self.keyboard.is_terminal:
            self.rest(_SECOND_ENTER_SECONDS)
            self.forget_typing(whole_lines_too=True)

    def forget_typing(self, whole_lines_too: bool = False) -> None:
        """At a prompt that was overtaken, so that it answers no other question."""
        if whole_lines_too or self._display.prompt is not None:
            self.keyboard.forget_keys_typed_ahead()
        self._display.take_prompt_back()

    @contextmanager
    def in_private(self) -> Iterator[None]:
        """What is shown meanwhile is gone afterwards, from the scrollback too.

        Terminals differ: some have no spare screen, and others cannot erase their scrollback.
        """
        self.forget_typing()
        self._private = []
        self._display.lose_place()
        self._display.send(_SPARE_SCREEN if self._display.can_erase else "")
        try:
            yield
        finally:
            with ctrl_z.held_back():
                shown, self._private = self._private, None
                self.forget_typing()
                if shown is not None:  # or it was killed while suspended
                    self._wipe()
                self._display.lose_place()

    def hide_when_suspended(self) -> None:
        """Have Ctrl-Z erase what is private, and `fg` draw it again."""
        if self.is_live:  # a write to a full pipe would hold it back for ever
            ctrl_z.answer_with(self._suspend)

    def _answer_any_call(self, typed: str) -> None:
        """Raises `Overtaken` if the line was such an answer."""
        answers = dict(answer for call in self._calls_shown for answer in call.answers)
        key = unicodedata.normalize("NFKC", typed)
        if key == KEY and self.call_here and KEY not in answers:
            raise Overtaken
        if offer := answers.get(key):
            self.answer_call(offer)
            raise Overtaken

    def _tell_calls(self, calls: tuple[Call, ...]) -> None:
        for call in calls:
            if call not in self._calls_shown:
                if not self._display.can_erase:
                    self._display.take_prompt_back()
                self.say(*call.lines)
            if call not in self._calls_heard:
                self.ring()
        self._calls_shown = self._calls_heard = calls

    def _suspend(self) -> None:
        private = self._private
        if private is not None:
            self._wipe()
        self._private = None
        ctrl_z.stop()
        # After `bg` the screen is still the shell's. To stop again would race with `fg`.
        with suppress(OSError):
            while private is not None and os.tcgetpgrp(sys.stdout.fileno()) != os.getpgrp():
                time.sleep(GLANCE_SECONDS)
        prompt, self._private = self._display.prompt, private
        self._display.lose_place()
        if private is not None:
            self._display.send(_SPARE_SCREEN + CLEAR if self._display.can_erase else "")
            self._display.add(private)
        if prompt is not None and not self.keyboard.is_in_background:
            self._display.ask(prompt)

    def _wipe(self) -> None:
        if self._display.can_erase:
            self._display.send(CLEAR + _ERASE_SCROLLBACK + _MAIN_SCREEN)
        elif self.is_live and self._console.legacy_windows:
            os.system("cls")  # it takes no control codes, and this empties its whole buffer
        elif self.is_live:
            self._display.send("\n" * self._console.height)

    def _line(self, words: str, unless: Callable[[], bool]) -> str:
        display, known = self._display, self.call_here
        self.tell_warnings()
        self._tell_calls(self.calls)

        def is_overtaken() -> bool:
            """At every glance, which is when the clock is moved on and new warnings are told."""
            self.tell_warnings()
            if self.clears and (prompt := self._prompt(words)) != display.prompt:
                display.ask(prompt)
            elif self.keyboard.closed:
                display.take_prompt_back()
            is_urgent = bool(self.countdown and self.countdown.is_urgent)
            if is_urgent and not self._has_rung:
                self.ring()
            self._has_rung = is_urgent
            calls, here = self.calls, self.call_here
            if unless():
                return True
            # A prompt of the table's own would have given way to its call.
            self._tell_calls((here, *calls) if here and here != known else calls)
            return False

        if not (self.keyboard.closed or self.keyboard.is_in_background):
            display.ask(self._prompt(words))
        try:
            typed = self.keyboard.line(is_overtaken)
        except Overtaken:
            if not display.can_erase:
                display.take_prompt_back()
            raise
        except (EOFError, KeyboardInterrupt):
            with suppress(OSError):
                display.close_prompt("\n" if display.prompt else "")
            raise
        if self._private is not None:
            self._private.append([self._prompt(words), Segment(typed)])
        is_echoed = self.keyboard.is_terminal and self.is_live
        display.close_prompt("" if is_echoed else f"{typed[:WIDTH]}\n")
        return typed

    def _prompt(self, words: str) -> Segment:
        countdown, asked = self.countdown, Text(words)
        clock = countdown.text if countdown else ""
        if self._display.can_erase:  # it must keep to one row
            asked.truncate(max(self.width - len(clock) - _ROOM_TO_TYPE, 1), overflow="ellipsis")
        style = self._console.get_style("alarm" if countdown and countdown.is_urgent else "accent")
        return Segment(" " + " ".join(filter(None, (asked.plain, clock, PROMPT))), style)

    def _kept(self, lines: Sequence[Line]) -> list[Line]:
        """With their margin. While they are private, they are kept to be drawn again."""
        margined = [[_MARGIN, *line] if line else [] for line in lines]
        if self._private is not None:
            self._private += margined
        return margined


@contextmanager
def progress_bar(console: Console, label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Call what it yields with how much is done. Only a terminal shows it."""
    columns = (
        TextColumn(f" {label}", markup=False),
        BarColumn(bar_width=24, complete_style="accent"),
        MofNCompleteColumn(),
    )
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)

"""Lessons as exercises: one step of a game's course, under the student's rules."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import chain
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardnight.cards import SUIT_LETTERS, SUIT_SIGNS, read_cards
from cardnight.game import Rules, check_choice, check_range
from cardnight.games import game_named
from cardnight.learn.exercise import Exercise, Response
from cardnight.learn.student import Student
from cardnight.refusal import Refused
from cardnight.scene import Guide, Offer, Remark, Tone, commands, routes
from cardnight.table import Game, Match, Player, Round, Setup
from cardnight.table.lessons import STUDENT, Ask, Lesson, Say, Step
from cardnight.table.seats import shown_name, with_new_players
from cardnight.words import _
from cardnight.words.template import as_template

_GO_ON, _SHOW = "go on", "show"
_RIVALS = ("next", "second", "third")
_LETTERS = str.maketrans(SUIT_SIGNS, SUIT_LETTERS)


class Taught(NamedTuple):
    """A lesson as it is given under some rules."""

    game: Game
    rules: Rules
    lesson: Lesson

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.lesson.steps_under(self.rules)

    def route(self, step: int = 0) -> routes.Lesson:
        return routes.Lesson(self.game.key, self.lesson.key, step)

    def suited(self, text: str) -> str:
        return text.translate(str.maketrans(SUIT_SIGNS, self.game.teaching.suits(self.rules)))

    def fits(self, move: object, patterns: str) -> bool:
        written = self.suited(patterns).translate(_LETTERS)
        return any(fnmatchcase(str(move), pattern) for pattern in written.split("|"))


def basics(game: Game, rules: Rules) -> list[Taught]:
    every = (Taught(game, rules, lesson) for lesson in game.teaching.basics)
    return [each for each in every if each.steps]


def strategy(game: Game, rules: Rules) -> list[Taught]:
    """Every theme has its lesson, if need be under the game's usual rules."""
    rules = game.teaching.strategy_rules(rules)
    return [
        Taught(game, rules if lesson.steps_under(rules) else game.default_rules, lesson)
        for lesson in game.teaching.strategy
    ]


def open_lesson(route: routes.Lesson, rules: Rules, student: Student) -> "LessonStep":
    game = game_named(route.game)
    courses = (basics(game, rules), strategy(game, rules))
    check_choice("lesson", route.key, [each.lesson.key for each in chain(*courses)])
    taught, *later = next(
        course[place:]
        for course in courses
        for place, each in enumerate(course)
        if each.lesson.key == route.key
    )
    check_range("step", route.step, 0, len(taught.steps) - 1)
    step = taught.steps[route.step]
    roles = tuple(
        replace(role, cards=taught.suited(role.cards), plan=taught.suited(role.plan))
        for role in step.roles
    )
    beats = tuple(beat for beat in step.beats if beat.when(taught.rules))
    step = replace(step, roles=roles, beats=beats)
    return LessonStep(
        start=_position(taught, step, student.person.as_player()),
        student=student,
        taught=taught,
        number=route.step,
        step=step,
        following=later[0] if later else None,
    )


class LessonStep(Exercise, frozen=True, kw_only=True):
    student: Student
    taught: Taught
    number: int
    step: Step
    following: Taught | None  # in its course
    beat: int = 0  # past the last, in a guided round
    answered_right: bool = False
    objection: str = ""  # to the last try

    def guide(self, match: Match) -> Guide:
        title, steps = _(self.taught.lesson.title), len(self.taught.steps)
        if steps > 1:
            title = _("{lesson}, {number} of {count}").format(
                lesson=title, number=self.number + 1, count=steps
            )
        if self._is_free:
            return self._guidance(title, match)
        beat = self._now(match)._current
        if isinstance(beat, Ask) and self._is_praising:
            praise = Remark(self._worded(beat.praise, match), Tone.GOOD)
            return Guide(title=title, text="", verdict=praise)
        objection = (
            Remark(self._worded(self.objection, match), Tone.BAD) if self.objection else None
        )
        cards = read_cards(self.taught.suited(beat.cards))
        return Guide(title, self._worded(beat.text, match), objection, cards)

    def offers(self, match: Match) -> tuple[Offer, ...]:
        if self.is_done(match):
            return tuple(self._ways_on())
        if self._is_free or self._question(match) or not _waits_for_student(match):
            return ()
        return (Offer(label=_("Next"), command=commands.Prompt(_GO_ON)),)

    def aids(self, match: Match) -> tuple[Offer, ...]:
        showing = Offer(label=_("Show me"), command=commands.Prompt(_SHOW))
        return (showing,) if self._question(match) else ()

    def answered(self, match: Match, move: Any) -> Response:
        if (ask := self._question(match)) is None:
            return Response(self, move)
        now, fits = self._now(match), self.taught.fits
        if fits(move, ask.right):
            return Response(replace(now, answered_right=True, objection=""), move)
        why = next(why for patterns, why in ask.wrong.items() if fits(move, patterns))
        return Response(replace(now, objection=why))

    def prompted(self, match: Match, key: str) -> Response:
        if key == _SHOW and (ask := self._question(match)):
            moves = match.dealt_state.view(STUDENT).moves
            return self.answered(match, next(m for m in moves if self.taught.fits(m, ask.right)))
        if key == _GO_ON and self.offers(match) and not self.is_done(match):
            return Response(self._now(match)._advanced())
        return Response(self)

    def why_not(self, match: Match, refusal: Refused) -> str:
        ask = self._question(match)
        why = ask and ask.illegal.get(refusal.reason)
        return self._worded(why, match) if why else str(refusal)

    def scripted(self, match: Match) -> Any:
        if self.step.guided:
            return None
        return _planned(self.step, match) or match.idle_move

    @property
    def has_coach(self) -> bool:
        return self._is_free

    @property
    def dims_unplayable(self) -> bool:
        return self._is_free

    def is_done(self, match: Match) -> bool:
        if self.step.guided:
            return self._is_free and match.turn is None
        is_last = self._now(match).beat == len(self.step.beats) - 1
        return is_last and _waits_for_student(match) and not self._question(match)

    def record(self, match: Match) -> None:
        student, (game, _rules, lesson) = self.student, self.taught
        if self._ends_lesson:
            student.store.finish_lesson(student.person, game, lesson.key)

    @property
    def _current(self) -> Say:
        return self.step.beats[self.beat]

    @property
    def _is_free(self) -> bool:
        return self.beat == len(self.step.beats)

    @property
    def _is_praising(self) -> bool:
        return self.answered_right and isinstance(self._current, Ask) and bool(self._current.praise)

    @property
    def _ends_lesson(self) -> bool:
        return self.number == len(self.taught.steps) - 1

    def _advanced(self) -> "LessonStep":
        return replace(self, beat=self.beat + 1, answered_right=False)

    def _now(self, match: Match) -> "LessonStep":
        """A right answer with no praise leads to the next beat as soon as the rivals have moved."""
        moves_on = self.answered_right and not self._is_praising and _waits_for_student(match)
        return self._advanced() if moves_on else self

    def _question(self, match: Match) -> Ask | None:
        now = self._now(match)
        if now._is_free or now.answered_right or match.turn != STUDENT:
            return None
        return now._current if isinstance(now._current, Ask) else None

    def _ways_on(self) -> Iterator[Offer]:
        if not self._ends_lesson:
            yield Offer(_("Next"), commands.Go(self.taught.route(self.number + 1)))
            return
        if self.step.guided:
            yield Offer(_("Play it again"), commands.Go(self.taught.route(self.number)))
        yield Offer(_("All lessons"), commands.Go(routes.Lessons(self.taught.game.key)))
        if self.following:
            yield Offer(_("Next lesson"), commands.Go(self.following.route()))

    def _guidance(self, title: str, match: Match) -> Guide:
        game, view = self.taught.game, match.dealt_state.view(STUDENT)
        tip = self._worded(game.teaching.tip(view), match)
        if len(view.moves) < 2:
            return Guide(title=title, text=tip)
        # The coach would take too long for something that every scene shows.
        move = game.preview(game.bot("normal", 0, None).choose(view), view)
        text = _("{tip} Suggestion: {move}.").format(tip=tip, move=move.label)
        return Guide(title=title, text=text, cards=move.cards)

    def _worded(self, sentence: str, match: Match) -> str:
        names = zip(_RIVALS, map(shown_name, match.setup.players[1:]), strict=False)
        facts = self.taught.game.teaching.facts(match.dealt_state.view(STUDENT))
        return as_template(self.taught.suited(_(sentence))).format(**facts, **dict(names))


def _position(taught: Taught, step: Step, student: Player) -> Match:
    """The round as it stands when the student's own plan has run out."""
    game, rules, _lesson = taught
    players = with_new_players([student], ["easy"] * (len(step.roles) - 1))
    wallets = game.teaching.wallets(step, rules)
    setup = Setup(game, rules, players, wallets=wallets, practice=True)
    match, deal = game.new_match(setup), game.teaching.deal(step, setup)
    # A lesson's hands need not be ones that a shuffle could give, as `Match.dealt` would insist.
    match = replace(match, rounds=(Round(deal, match.scores),)).advanced(deal.start(rules))
    while not step.guided and ((move := _planned(step, match)) or match.turn != STUDENT):
        match = match.played(move or match.idle_move)
    return match


def _planned(step: Step, match: Match) -> Any:
    assert match.turn is not None
    state = match.dealt_state
    move = match.setup.game.teaching.planned(step.roles[match.turn].plan, state.view(match.turn))
    return move and state.check(move)


def _waits_for_student(match: Match) -> bool:
    return match.turn in (STUDENT, None) or not match.is_still_in(STUDENT)

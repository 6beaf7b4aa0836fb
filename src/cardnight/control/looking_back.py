"""A guest's own finished rounds: their list, a replay from their seat, and the coach's review."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cardnight import coach
from cardnight.control.coaching import coach_time
from cardnight.control.standings import ROUNDS_ON_A_PAGE, round_label
from cardnight.control.worker import Worker
from cardnight.refusal import Refused
from cardnight.scene import Offer, Remark, Tone, commands
from cardnight.scene.pages import Item, Page, Section
from cardnight.store import Store
from cardnight.table import Replay
from cardnight.table.ledger import Line, lines_of
from cardnight.table.scenes import signed
from cardnight.words import Problem, _, pgettext
from cardnight.words.language import current_language, speaking


class _Opened(Struct, frozen=True):
    line: Line
    seat: int
    replay: Replay | None = None  # until it has been loaded
    judgements: tuple[coach.Judgement, ...] = ()
    reviewed: bool = False
    problem: str = ""


class LookingBack:
    """It holds one round at a time, which it loads and reviews on a thread of its own."""

    def __init__(self, store: Store, changed: Callable[[], None]) -> None:
        self._store, self._changed = store, changed
        self._worker = Worker("review")
        self._wanted: tuple[Line, bool] | None = None  # and whether to review it
        self._opened: _Opened | None = None

    def open(self, line: Line, seat: int, reviewing: bool) -> None:
        opened = self._opened
        if opened is None or opened.line != line or opened.problem:
            self._opened, self._wanted = _Opened(line, seat), None
        if self._wanted not in ((line, True), (line, reviewing)):
            self._wanted = wanted = line, reviewing
            self._worker.do(partial(self._work, wanted, current_language()))

    def stop(self) -> None:
        self._wanted = None
        self._worker.stop()

    def review_page(self, number: int) -> Page:
        opened = self._opened
        assert opened is not None
        page = Page(name=f"review {number}", title=round_label(opened.line), detail=opened.problem)
        page.offers = (Offer(label=_("Replay"), command=commands.Open("replay", number)),)

        def item(judged: coach.Judgement) -> Item:
            look = commands.Open("replay", number, judged.position)
            chance = Remark(f"{judged.chance:.0%}", Tone.BAD if judged.is_mistake else Tone.PLAIN)
            return Item(judged.sentence, figure=chance, offers=(Offer(_("Show"), look),))

        mistakes = coach.costliest(opened.judgements)
        if not (opened.reviewed or opened.problem):
            page.detail = _("Thinking…")
        elif opened.reviewed and not mistakes:
            page.detail = _("No move fell short of the expert's by more than luck could explain.")
        sections = (
            Section(_("Costliest decisions"), tuple(map(item, mistakes))),
            Section(_("Chance of winning, move by move"), tuple(map(item, opened.judgements))),
        )
        page.sections = tuple(section for section in sections if section.items)
        return page

    def replay_page(self, number: int, position: int) -> Page:
        opened = self._opened
        assert opened is not None
        page = Page(name=f"replay {number}", title=round_label(opened.line), detail=opened.problem)
        if (replay := opened.replay) is None:
            return page
        last = len(replay.moves)
        position = min(max(position, 0), last)
        page.scene = replay.scene(position, opened.seat)
        told = len(replay.scene(position - 1, opened.seat).log) if position else 0
        verdicts = [each.sentence for each in opened.judgements if each.position == position]
        page.detail = pgettext("between sentences", " ").join([*page.scene.log[told:], *verdicts])
        steps = (
            (_("Previous move"), max(position - 1, 0)),
            (_("Next move"), min(position + 1, last)),
        )
        page.offers = tuple(Offer(text, commands.Open("replay", number, to)) for text, to in steps)
        return page

    def _work(self, wanted: tuple[Line, bool], language: str) -> None:
        (line, reviewing), last = wanted, self._opened
        if last is None or wanted is not self._wanted:
            return
        opened = last

        def show(**changes: object) -> bool:
            """Whether it is still wanted."""
            nonlocal opened
            if wanted is self._wanted:
                self._opened = opened = replace(opened, **changes)
                self._changed()
            return wanted is self._wanted

        with speaking(language):
            try:
                replay = opened.replay or self._replay_of(line)
                if show(replay=replay) and reviewing:
                    with coach_time():
                        for judged in coach.review(replay, opened.seat, len(opened.judgements)):
                            if not show(judgements=(*opened.judgements, judged)):
                                return
                    show(reviewed=True)
            except (Problem, Refused) as problem:
                show(problem=str(problem))
            except Exception as error:
                show(problem=_("The coach failed ({error}).").format(error=type(error).__name__))

    def _replay_of(self, line: Line) -> Replay:
        """A new database gives the match's number to another, which may be the host's own."""
        match = self._store.load(line.match) if line.match else None
        if match is None or next(lines_of(match, line.match, line.index), None) != line:
            raise Problem(_("This round is not in the host's history, so it cannot be shown."))
        return Replay(match, line.index)


def rounds_page(own: Sequence[Line], name: str, skipped: int) -> Page:
    page = Page(name=f"rounds {skipped}", title=_("My rounds"))
    if not own:
        page.detail = _("No round has been finished yet.")
    items = []
    for number in range(len(own))[::-1][skipped:][:ROUNDS_ON_A_PAGE]:
        result = own[number].result_of(name)
        assert result is not None
        offers = (
            Offer(label=_("Replay"), command=commands.Open("replay", number)),
            Offer(label=_("Review"), command=commands.Open("review", number)),
        )
        items.append(Item(round_label(own[number]), figure=signed(result.payoff), offers=offers))
    page.sections = (Section("", tuple(items)),)
    if len(own) > skipped + ROUNDS_ON_A_PAGE:
        more = commands.Open("rounds", skipped + ROUNDS_ON_A_PAGE)
        page.offers = (Offer(label=_("Earlier rounds"), command=more),)
    return page

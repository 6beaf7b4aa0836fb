"""The club's league: a running table for each game, over the evenings of a season."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from cardnight.game import check_range
from cardnight.games import game_named
from cardnight.pages import standings
from cardnight.pages.lookup import game_for, game_tabs, open_club
from cardnight.pages.presenter import Context, Presenter
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, Remark, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.fields import Choice, Option
from cardnight.scene.pages import Item, Page, Section
from cardnight.store import Store
from cardnight.store.evenings import Evening
from cardnight.table import Game, ledger
from cardnight.table.ledger import GameStandings, LeagueLine
from cardnight.table.scenes import signed
from cardnight.words import Problem, _, ngettext


class LeaguePage(Presenter[routes.League]):
    follows_club = True

    def __init__(self, route: routes.League, context: Context) -> None:
        super().__init__(route, context)
        club = context.store.main_club()
        if club is None or not (context.viewer.at_host or open_club(context).saved.id == club):
            raise Problem(_("Only the club has a league."))
        if context.viewer.person is None:
            raise Refused(Reason.NAME_NEEDED)
        self._club, seasons = club, context.store.seasons(club)
        check_range("season", route.season, 0, len(seasons))
        check_range("skipped", route.skipped, 0, 10**9)
        latest = context.store.evenings(club, 1)
        rounds = context.store.results(evening=latest[0].id) if latest and not route.game else ()
        game = rounds[-1].game if rounds else game_for(route.game, context)
        self.route = replace(route, game=game.key)

    def page(self) -> Page:
        store, game = self.context.store, game_named(self.route.game)
        seasons, stamps = store.seasons(self._club), store.stamps(self._club)
        number, skipped = min(self.route.season or len(seasons), len(seasons)), self.route.skipped
        played = [
            (evening, found.totals)
            for evening in seasons[number - 1]
            if (found := _standings(store, evening.id, stamps.get(evening.id)).get(game.key))
        ]
        if store.behind:  # the file may have gone out of reach since the stamps were read
            _standings.cache_clear()
        evenings = [evening for evening, _totals in played]
        page = Page(f"league {game.key} {number} {skipped}", _("League"), tabs=game_tabs(game))
        if len(seasons) > 1:
            page.tools = (_season_picker(number, len(seasons)),)
        if evenings:
            self._fill_in(page, game, number, evenings, ledger.league(t for _e, t in played))
        elif seasons[number - 1] or number == 1:
            page.sections = (Section(note=_("No round has been finished yet.")),)
        else:
            told = _("Season {number} begins with the next evening.")
            page.sections = (Section(note=told.format(number=number)),)
        if self.context.viewer.runs_club and number == len(seasons) and seasons[-1]:
            page.offers += (_new_season(seasons[-1][-1]),)
        return page

    def edit(self, key: str, value: Any) -> None:
        changes: dict[str, Any] = {"skipped": 0, key: value if key == "game" else int(value)}
        self.route = replace(self.route, **changes)

    def press(self, key: str, value: Any) -> None:
        if key == "new_season":
            self.context.store.end_season(value)
            key, value = "season", 0
        self.edit(key, value)

    def _fill_in(
        self, page: Page, game: Game, season: int, evenings: list[Evening], lines: list[LeagueLine]
    ) -> None:
        first, last = standings.date_of(evenings[0]), standings.date_of(evenings[-1])
        told = _("Season {number}: {evenings}, from {first} to {last}")
        if len(evenings) == 1:
            told = _("Season {number}: {evenings}, on {first}")
        page.detail = told.format(
            number=season, evenings=_evening_count(len(evenings)), first=first, last=last
        )
        person, skipped = self.context.person.id, self.route.skipped
        table = Section(game.name, tuple(_line(line, person) for line in lines), column=0)
        if any(ledger.is_the_banks(line.player) for line in lines):
            table.note = _("The bank stands for all the computer players.")
        items = list(_evenings(evenings, lines))[skipped:]
        shown = tuple(items[: standings.EVENINGS_ON_A_PAGE])
        listing = Section(_("Evening by evening"), shown, column=1)
        turns = standings.evening_turns(skipped, len(items))
        listing.offers = tuple(Offer(label, Press("skipped", at)) for label, at in turns)
        page.text = standings.as_text(page.detail, [table])
        page.columns, page.sections = ((), (listing,)) if skipped else ((1, 1), (table, listing))


def league_offer() -> Offer:
    return Offer(_("League"), Go(routes.League()), key="l")


@lru_cache(maxsize=1024)
def _standings(store: Store, evening: int, _stamp: int | None) -> dict[str, GameStandings]:
    """A year has many rounds. Readers of any language share these, since a league labels anew."""
    return ledger.standings(store.results(evening=evening))


def _season_picker(number: int, count: int) -> Choice:
    told = _("Season {number}")
    options = tuple(Option(str(each), told.format(number=each)) for each in range(count, 0, -1))
    return Choice(str(number), options, key="season", label=_("Season"))


def _new_season(last: Evening) -> Offer:
    told = _("The league starts from nothing with the next evening. This season is kept.")
    return Offer(_("New season"), Press("new_season", last.id), detail=told, confirm=True)


def _evening_count(count: int) -> str:
    return ngettext("{count} evening", "{count} evenings", count).format(count=count)


def _line(line: LeagueLine, person: int) -> Item:
    told = _("{evenings}, {result} last time") if len(line.results) > 1 else "{evenings}"
    last = standings.with_sign(line.results[max(line.results)])
    return Item(
        line.label,
        told.format(evenings=_evening_count(len(line.results)), result=last),
        avatars=(line.player.avatar,),
        figure=signed(line.total) or Remark("0"),
        marked=line.player.person == person,
    )


def _evenings(evenings: Sequence[Evening], lines: Sequence[LeagueLine]) -> Iterator[Item]:
    """The latest first, each with everybody's result."""
    for number, evening in reversed(list(enumerate(evenings))):
        results = ((line.label, line.results[number]) for line in lines if number in line.results)
        yield Item(
            standings.date_of(evening),
            standings.results_line(results),
            str(evening.id),
            opens=Offer(_("Standings"), Go(routes.Standings(evening.id))),
        )

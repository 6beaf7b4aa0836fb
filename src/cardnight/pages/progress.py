"""Progress: a person's rating, results and history at each game."""

from collections.abc import Iterator
from typing import Any

from cardnight.game import check_range
from cardnight.pages import reports
from cardnight.pages.lookup import game_tabs
from cardnight.pages.presenter import Context, Outcome
from cardnight.pages.rating import PLAY, show_rating, table_against
from cardnight.pages.results import show_results
from cardnight.pages.studying import GamePresenter, invitation_to_play, way_to
from cardnight.scene import FileRequest, Offer, Remark, Tone, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.fields import Choice, Option
from cardnight.scene.pages import Item, Page, Section
from cardnight.store.history import Summary
from cardnight.table import Game
from cardnight.table.entrants import worth_listing
from cardnight.table.people import Person
from cardnight.table.players import distinct_names
from cardnight.words import Problem, _

EVERYBODY = -1  # as the route's person, it asks for every match on this machine
MATCHES_LISTED = 20

_MOST_AVATARS = 5


class ProgressPage(GamePresenter[routes.Progress]):
    def __init__(self, route: routes.Progress, context: Context) -> None:
        super().__init__(route, context)
        check_range("skipped", route.skipped, 0, 10**9)
        allowed = [0, self.student.person.id]
        if self.student.at_host:
            allowed += [EVERYBODY, *(profile.id for profile in context.store.profiles())]
        if route.person not in allowed:
            raise Problem(_("You can see only your own progress."))

    def page(self) -> Page:
        store, route, person, game = self.context.store, self.route, self._person, self.game
        name = f"progress {game.key} {route.part} {route.skipped}"
        page = Page(name=name, title=_("Progress"), tabs=self._parts())
        page.tools = (*self._people(), game_tabs(game))
        try:
            store.check_readable()
            if route.part == "history":
                self._show_history(page, game)
            elif route.part == "rating":
                self.review_recent_matches(page, person, game)
                reviews = [kept.review for kept in store.reviews_of(person.id, game)]
                show_rating(page, game, reviews, self.context, person.id == self.student.person.id)
            elif (statistics := store.statistics(person.id)).of(game).overall:
                show_results(page, game, statistics)
            else:
                told = _("Nothing has counted yet. Finish a round of {game} to begin.")
                page.sections = (invitation_to_play(game, told.format(game=game.name)),)
        except Problem as problem:
            page.sections = (Section(note=str(problem)),)
        return page

    def edit(self, key: str, value: Any) -> Outcome:
        self.move_to(**{"skipped": 0, key: int(value) if key in ("person", "skipped") else value})
        return None

    def press(self, key: str, value: Any) -> Outcome:
        if key == PLAY:
            setup = table_against(value, self.game, self.context)
            return Go(routes.AtTable(self.context.room.start(setup, self.context.viewer)))
        if key != "import":
            return self.edit(key, value)
        store = self.context.store
        id = store.import_file(value)
        self.context.tell(_("The record is match {id} in the history.").format(id=id))
        self.move_to(game=store.summary(id).game.key, person=EVERYBODY, skipped=0)
        return Go(routes.MatchSummary(id))

    @property
    def _person(self) -> Person:
        other = self.context.store.person(self.route.person) if self.route.person > 0 else None
        return other or self.student.person

    @property
    def _lists_everybody(self) -> bool:
        return self.route.part == "history" and self.route.person == EVERYBODY

    def _parts(self) -> Choice:
        parts = {"rating": _("Rating"), "results": _("Results"), "history": _("History")}
        options = tuple(Option(*each) for each in parts.items())
        return Choice(self.route.part, options, spread=True, key="part", label=_("Progress"))

    def _people(self) -> Iterator[Choice]:
        if not self.student.at_host:
            return
        people = {each.id: each.name for each in (self._person, *self.context.store.profiles())}
        people.setdefault(self.student.person.id, self.student.person.name)
        if self.route.part == "history":
            people = {EVERYBODY: _("Everybody"), **people}
        if len(people) > 1:
            options = tuple(map(Option, map(str, people), distinct_names([*people.values()])))
            chosen = EVERYBODY if self._lists_everybody else self._person.id
            yield Choice(str(chosen), options, key="person", label=_("Player"), letter="w")

    def _show_history(self, page: Page, game: Game) -> None:
        store = self.context.store
        person = None if self._lists_everybody else self._person.id
        count = store.count(person=person, game=game)
        # Deleting a match may have emptied the last page.
        skipped = min(self.route.skipped, max(count - 1, 0)) // MATCHES_LISTED * MATCHES_LISTED
        matches = store.history(MATCHES_LISTED, skipped, person=person, game=game)
        if matches:
            section = Section(_("Matches"), tuple(map(_match_item, matches)))
            section.tools = (_page_picker(skipped, count),) if count > MATCHES_LISTED else ()
            page.columns, page.sections = (1,), (section,)
        else:
            page.sections = (invitation_to_play(game, _("No match has been played yet.")),)
        offers = []
        if self.student.at_host:
            file = FileRequest(_("Import a record"), "json")
            offers.append(Offer(_("Import…"), Press("import"), key="i", file=file))
            if not matches and store.count(game=game):
                offers.append(Offer(_("Everybody's matches"), Press("person", EVERYBODY)))
        if skipped:
            later = max(skipped - MATCHES_LISTED, 0)
            offers.append(Offer(_("Later matches"), Press("skipped", later), key="l"))
        if (earlier := skipped + MATCHES_LISTED) < count:
            offers.append(Offer(_("Earlier matches"), Press("skipped", earlier), key="e"))
        page.offers = tuple(offers)


def _page_picker(skipped: int, count: int) -> Choice:
    told = _("{first} to {last} of {count}")
    options = []
    for before in range(0, count, MATCHES_LISTED):
        last = min(before + MATCHES_LISTED, count)
        options.append(Option(str(before), told.format(first=before + 1, last=last, count=count)))
    return Choice(str(skipped), tuple(options), key="skipped", label=_("Matches"), letter="m")


def _match_item(match: Summary) -> Item:
    played = match.game.round_count(match.rounds)
    title = _("Match {id}").format(id=match.id)
    variant = [] if match.title == match.game.name else [match.title]
    return Item(
        f"{reports.outcome(match)} · {played}",
        " · ".join([title, *variant, reports.standings(match)]),
        key=str(match.id),
        avatars=tuple(each.player.avatar for each in worth_listing(match.entrants)[:_MOST_AVATARS]),
        figure=Remark(reports.when_played(match.when), Tone.QUIET),
        opens=way_to(title, routes.MatchSummary(match.id)),
        marked=match.resumable,
    )

"""The first screen, and each game's own menu. It is on the launch path, so it imports little."""

from typing import Any

from msgspec.structs import replace

from cardnight.games import GAMES, game_named
from cardnight.live import ClubState
from cardnight.pages import reports
from cardnight.pages.lookup import quick_setup
from cardnight.pages.presenter import Context, Outcome, Presenter
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Back, Go, Press, Quit
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.store import Summary
from cardnight.store.saved_rules import rules_name
from cardnight.store.settings import is_first_launch
from cardnight.table import Game, Player, Setup
from cardnight.table.seats import kind_of_player, shown_name
from cardnight.words import _, listed, ngettext, paragraph

_LETTERS_OF_NAMES = 40


class HomePage(Presenter[routes.Home]):
    follows_club = True

    def __init__(self, route: routes.Home, context: Context) -> None:
        super().__init__(route, context)
        self._welcoming = context.viewer.at_host and is_first_launch()

    def page(self) -> Page:
        context = self.context
        unfinished = {game: _unfinished(game, context) for game in GAMES}
        latest = max(filter(None, unfinished.values()), key=lambda it: it.when, default=None)
        plates = tuple(self._plate(game, unfinished[game], latest) for game in GAMES)
        page = Page("home", "Card Night", banner=True, offers=self._ways_on(latest))
        page.sections = (Section(items=plates, style=Style.PLATES),)
        if not context.viewer.at_host:
            page.detail = _("Welcome, {name}.").format(name=context.person.name)
        if club := context.room.now.club:
            self._show_club(page, club)
        if self._welcoming:
            welcome = _("New to these games? Train takes you through either one in ten minutes.")
            page.remark = Remark(welcome, Tone.STRONG)
        return page

    def press(self, key: str, value: Any) -> Outcome:
        room, viewer = self.context.room, self.context.viewer
        if key == "continue":
            return Go(routes.AtTable(room.resume(value, viewer)))
        setup = quick_setup(game_named(value), self.context)
        return Go(routes.AtTable(room.start(setup, viewer)))

    def cover(self) -> None:
        self._welcoming = False

    def _plate(self, game: Game, unfinished: Summary | None, latest: Summary | None) -> Item:
        setup = quick_setup(game, self.context)
        plate = _plate(setup, unfinished)
        label = game.terms().play_anew if unfinished else game.terms().play
        playing = [Offer(label, Press("play", game.key))]
        if unfinished:
            playing.insert(0, Offer(_("Continue"), Press("continue", unfinished.id)))
        playing[0].main = self.context.viewer.at_host  # a guest's main button leads to Friends
        plate.offers = (
            *playing,
            Offer(_("Set up"), Go(routes.SetUp(game.key))),
            Offer(_("Rules"), Go(routes.Rules(game.key))),
        )
        plate.opens = Offer(game.name, Go(routes.GameMenu(game.key)))
        plate.opens.key = next(iter(game.aliases), "")  # a word that can be typed in the terminal
        plate.marked = game is (latest.game if latest else GAMES[0])
        return plate

    def _ways_on(self, latest: Summary | None) -> tuple[Offer, ...]:
        friends = _("One link for an evening on everybody's phones.")
        train = _("Lessons, puzzles and the deal of the day.")
        progress = _("Your rating, your results and every match.")
        offers = [
            Offer(_("Friends"), Go(routes.Friends()), detail=friends, icon="people", key="i"),
            Offer(_("Train"), Go(routes.Train()), detail=train, icon="lessons", key="l"),
            Offer(_("Progress"), Go(routes.Progress()), detail=progress, icon="progress", key="g"),
            Offer(_("Settings"), Go(routes.Settings()), icon="settings", key="s"),
        ]
        if latest and self.context.face == "terminal":  # where the plates have no buttons
            offers.insert(0, _continue(latest))
        if self.context.viewer.at_host:
            offers.append(Offer(_("Quit"), Quit(), icon="power", key="q"))
        return tuple(offers)

    def _show_club(self, page: Page, club: ClubState) -> None:
        """Who else is here, and the way to them or back to one's seat. A guest has it first."""
        own = self.context.person.id
        here = [it.avatar for it in club.labelled.values() if club.is_here(it.id) and it.id != own]
        told = ngettext("{count} friend is here.", "{count} friends are here.", len(here))
        count = told.format(count=len(here)) if here else _("Nobody else is here yet.")
        way = Offer(_("Play with friends"), Go(routes.Friends()))
        if table := club.table_of(own):
            way = Offer(_("Back to your table"), Go(routes.AtTable(table)), key="b")
        if self.context.viewer.at_host:
            page.remark = Remark(paragraph(_("The club is open."), count), Tone.GOOD)
            page.offers = (way, *page.offers) if table else page.offers
        else:
            way.main = True
            item = Item(_("Friends"), count, avatars=tuple(here[:4]), icon="" if here else "people")
            page.sections = (Section(items=(item,), offers=(way,)), *page.sections)
            page.offers = tuple(each for each in page.offers if each.command != way.command)


class GameMenuPage(Presenter[routes.GameMenu]):
    """With a set-up from the command line, that is the one it plays."""

    def __init__(
        self, route: routes.GameMenu, context: Context, setup: Setup | None = None
    ) -> None:
        super().__init__(route, context)
        self._game, self._given = game_named(route.game), setup
        self._before = self._latest()
        self._away = False  # at a table that this menu led to
        self._in_mid_round: int | None = None  # the match that was left there

    def page(self) -> Page:
        self._follow_table()
        setup, game = self._setup(), self._game
        unfinished = None if self._given or self._in_mid_round else _unfinished(game, self.context)
        play = game.terms().play_anew if unfinished else game.terms().play
        offers = [Offer(play, Press("play"), main=not unfinished)]
        offers.append(Offer(_("See rules"), Press("rules")))
        if game.opens_on_menu:
            told = "" if self._given else _("Back to the lobby.")
            offers.append(Offer(_("Quit"), Back(), detail=told))
        menu = Section(items=tuple(Item(it.label, it.detail, opens=it) for it in offers))
        page = Page(f"menu {game.key}", game.title(setup.rules), rules_name(setup.rules))
        page.sections = (Section(items=(_plate(setup, None),), style=Style.PLATES), menu)
        page.offers = (Offer(_("Set up"), Press("set_up"), key="s"),)
        if unfinished:
            page.offers += (replace(_continue(unfinished), main=True),)
        return page

    def press(self, key: str, value: Any) -> Outcome:
        from cardnight.pages.rules import RulesPage
        from cardnight.pages.setup import SetUpPage

        context, game = self.context, self._game
        if key == "rules":
            return RulesPage(routes.Rules(game.key), context, self._setup().rules)
        self._before, self._away = self._latest(), True
        if key == "set_up":
            return SetUpPage(routes.SetUp(game.key), context, self._given)
        waiting, self._in_mid_round = value or self._in_mid_round, None
        if waiting:
            self._before = None
            return Go(routes.AtTable(context.room.resume(waiting, context.viewer)))
        return Go(routes.AtTable(context.room.start(self._setup(), context.viewer)))

    def _setup(self) -> Setup:
        return self._given or quick_setup(self._game, self.context)

    def _latest(self) -> Summary | None:
        person = None if self.context.viewer.at_host else self.context.person.id
        return next(iter(self.context.store.history(1, 0, person, self._game)), None)

    def _follow_table(self) -> None:
        """A hand that was left is found as it was, and a numbered deal is not dealt twice."""
        was_away, self._away = self._away, False
        if was_away and (latest := self._latest()) and latest != self._before:
            match = self.context.store.load_end(latest.id)
            if latest.resumable and match.turn is not None and match.uses_wallets:
                self._in_mid_round = latest.id
            if self._given and match.rounds:
                self._given = match.setup.rematch()


def _unfinished(game: Game, context: Context) -> Summary | None:
    person = None if context.viewer.at_host else context.person.id
    return context.store.latest_unfinished(game, person)


def _continue(match: Summary) -> Offer:
    return Offer(
        _("Continue"), Press("continue", match.id), detail=reports.match_line(match), key="c"
    )


def _plate(setup: Setup, unfinished: Summary | None) -> Item:
    game, players = setup.game, _shortened((unfinished or setup).players)
    if unfinished is None:
        levels = dict.fromkeys(kind_of_player(p.kind) for p in players if p.is_bot)
        bots = [_("Computer: {levels}").format(levels=listed(levels))] if levels else []
        inset = Item(listed(map(shown_name, players)), " · ".join([rules_name(setup.rules), *bots]))
    else:
        after = _("After {rounds}").format(rounds=game.round_count(unfinished.rounds))
        short = _shortened(tuple(each.player for each in unfinished.entrants))
        entrants = (replace(e, player=p) for e, p in zip(unfinished.entrants, short, strict=True))
        scores = reports.standings(replace(unfinished, entrants=tuple(entrants)))
        inset = Item(after if unfinished.rounds else _("Just begun"), scores)
    inset.avatars = tuple(player.avatar for player in players)
    return Item(game.title(setup.rules), game.terms().aim, game.key, cards=game.emblem, inset=inset)


def _shortened(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Long names are cut short, so that every player and score is shown."""
    if sum(len(p.name) for p in players) <= _LETTERS_OF_NAMES:
        return players
    most = max(_LETTERS_OF_NAMES // len(players), 2)
    return tuple(
        replace(p, name=p.name[: most - 1] + "…") if len(p.name) > most else p for p in players
    )

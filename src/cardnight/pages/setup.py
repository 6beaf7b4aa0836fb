"""All that is chosen before a match: who plays, by what rules, and with which cards."""

from typing import Any

from msgspec.structs import replace

from cardnight.games import game_named
from cardnight.live import LiveTable, after_or_now
from cardnight.pages.house_rules import RulesPanel, see_rules
from cardnight.pages.lookup import for_this_screen, game_for, game_tabs, table_for
from cardnight.pages.presenter import Context, Outcome, Presenter
from cardnight.pages.seating import Seating
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Back, Go, Press
from cardnight.scene.fields import Switch, Text
from cardnight.scene.pages import Item, Page, Section
from cardnight.table import GUEST, MAX_ROUNDS, MAX_SEED, YOU, Game, Player, Setup
from cardnight.table.seats import new_player, with_new_players
from cardnight.words import Problem, _, listed, paragraph
from cardnight.words.numbers import chips, read_number

USUAL_BUY_IN = 1000

_LIMITS = {"seed": (0, MAX_SEED), "rounds": (1, MAX_ROUNDS)}
_LONGEST_NUMBER = 40


class SetUpPage(Presenter[routes.SetUp]):
    """It takes whatever is typed, and says what is wrong with it once Start is pressed."""

    follows_club = True

    def __init__(self, route: routes.SetUp, context: Context, setup: Setup | None = None) -> None:
        super().__init__(route, context)
        self._table = table_for(route.table, context) if route.table else None
        self._for_friends = self._is_for_friends()
        self._by_name = context.viewer.at_host and not self._for_friends
        if self._for_friends and not (self._may_start() or self._may_replace()):
            raise Refused(Reason.HOST_ONLY)
        game = self._table.now.match.setup.game if self._table else game_for(route.game, context)
        self._first = setup or self._first_setup(game)
        self._begin(self._first)

    def page(self) -> Page:
        form = self._rules.form
        form.read_names()
        is_wide = self.context.face == "desktop"
        players, rules = (
            self._players(),
            self._rules.section() if is_wide else self._rules.summary(),
        )
        players.column, rules.column = 0, 1
        title = _("Set up {game}").format(game=self._game.title(form.last_valid))
        page = Page("set up", title, columns=(1, 1), tools=(see_rules(),), offers=self._starting())
        if self._for_friends or self.route.for_friends:
            page.title = _("Change the game") if self._table else _("Start a table")
            if is_wide:
                page.tools = (game_tabs(self._game), *page.tools)
            else:
                page.tabs = game_tabs(self._game)
        page.sections = (players, rules)
        if is_wide:
            page.fields = self._number_fields()
        else:
            numbers = (Item(it.label, it.note, fields=(it,)) for it in self._number_fields())
            rules.items += tuple(numbers)
        if complaint := self._complaint() if self._tried else form.complaint:
            page.remark = Remark(complaint, Tone.BAD)
        return page

    def edit(self, key: str, value: Any) -> None:
        if key == "game":
            if value != self._game.key:
                self._begin(self._first_setup(game_named(value)))
        elif key in self._typed:
            self._typed[key] = value
        elif key == "same_buy_in":
            self._rules.form.use_buy_in(USUAL_BUY_IN if value else 0)
        elif key == "seats":
            self._seating.set_count(int(value))
            self._follow_company()
        elif key.startswith(("name.", "avatar.", "kind.")):
            self._seating.edit(key, value)
            self._follow_company()
        else:
            self._rules.edit(key, value)

    def press(self, key: str, value: Any) -> Outcome:
        match key:
            case "add_seat":
                self._seating.add()
            case "remove_seat":
                self._seating.remove(value)
            case "invite":
                self._seating.open_to_guests()
            case "start" | "replace" | "replace_after":
                pass
            case _:
                return self._rules.press(key, value)
        self._follow_company()
        return None if key.endswith("seat") else self._start(key)

    # Where it starts from.

    def _is_for_friends(self) -> bool:
        """The people at the host's screen keep their seats at a table that is hosted for them."""
        if self._table is None:
            return self.route.for_friends
        now = self._table.now
        return now.is_hosted and not (self.context.viewer.at_host and now.match.setup.local_seats)

    def _first_setup(self, game: Game) -> Setup:
        person, at_host = self.context.person, self.context.viewer.at_host
        usual = for_this_screen(self.context.store.usual_setup(person, game), self.context)
        if self._table is None:
            kinds = [GUEST] * (game.players[-1] - 1)
            return replace(usual, players=self._around_me(kinds)) if self._for_friends else usual
        old = self._table.now.seated_match.setup
        if not self._for_friends:
            seats = list(old.players[: game.players[-1]])
            for seat, player in enumerate(seats):
                if player.is_guest and player.person:
                    seats[seat] = new_player(GUEST, seats)
            return _seated(old if game is old.game else usual, tuple(seats))
        kinds = [p.kind if p.is_bot else GUEST for p in old.players if p.person != person.id]
        kinds.sort(key=lambda kind: kind != GUEST)  # a smaller table loses its bots first
        is_seated = len(kinds) < len(old.players) or not at_host
        players = self._around_me(kinds[: game.players[-1] - is_seated], is_seated)
        if game is old.game:
            return Setup(game, old.rules, players, rounds=old.rounds)
        return _seated(usual, players)

    def _around_me(self, kinds: list[str], is_seated: bool = True) -> tuple[Player, ...]:
        return with_new_players([self.context.person.as_player()] if is_seated else [], kinds)

    def _begin(self, setup: Setup) -> None:
        self._game = setup.game
        self._seating = Seating(setup.game, setup.players, self.context, self._by_name)
        self._rules = RulesPanel(setup.rules, self.context)
        given = {"seed": setup.seed, "rounds": setup.rounds}
        self._typed = {key: "" if number is None else str(number) for key, number in given.items()}
        self._tried = False  # until then, what is half typed is not complained of
        self._in_company = self._has_company
        if self._in_company and self._buy_in in (USUAL_BUY_IN, 0 if self._for_friends else None):
            self._rules.form.use_buy_in(USUAL_BUY_IN)

    # The seats and the buy-in.

    def _friends_at_the_table(self) -> list[str]:
        if self._table is None:
            return []
        now = self._table.now
        friends = now.places.keys() - {self.context.person.id}
        return [each.name for each in now.seated_match.setup.players if each.person in friends]

    def _players(self) -> Section:
        section = self._seating.section(self._is_checking)
        if self._by_name:
            section.note = _("People take turns at this screen. Guests play on their phones.")
        elif moving := self._friends_at_the_table():
            told = _("If everybody moves, the open seats go to {names}.")
            section.note = told.format(names=listed(moving))
        elif GUEST in self._seating.kinds:
            section.note = _("You can give empty seats to bots once the table is set.")
        if self._by_name and self._in_company and self._may_use_wallets:
            level = _("Everybody starts with {amount} chips.").format(amount=chips(self._buy_in))
            note = level if self._buy_in else _("People at this screen bring their own wallets.")
            same = Switch(bool(self._buy_in), key="same_buy_in", label=_("The same buy-in for all"))
            section.items += (Item(same.label, note, fields=(same,)),)
            section.note = ""
        return section

    @property
    def _buy_in(self) -> int:
        return self._game.buy_in(self._rules.form.last_valid)

    @property
    def _has_company(self) -> bool:
        kinds = self._seating.kinds
        return self._for_friends or GUEST in kinds or kinds.count(YOU) > 1

    @property
    def _may_use_wallets(self) -> bool:
        """A tournament has none."""
        game, rules = self._game, self._rules.form.last_valid
        return game.has_wallets and not game.buy_in(game.with_buy_in(rules, 0))

    def _follow_company(self) -> None:
        """People who play together start level. An amount that somebody has set is left alone."""
        if self._in_company != self._has_company:
            self._in_company = self._has_company
            if self._may_use_wallets and self._buy_in in (0, USUAL_BUY_IN):
                self._rules.form.use_buy_in(USUAL_BUY_IN if self._in_company else 0)

    # The deal number and the rounds.

    def _number_words(self) -> dict[str, tuple[str, str, str]]:
        """A deal number would tell a guest every hand, so they have one only against bots."""
        same_cards = _("The same number deals the same cards on every machine.")
        words = {
            "seed": (_("Deal number"), _("random"), same_cards),
            "rounds": (
                self._game.terms().rounds,
                _("no limit"),
                _("The match ends after that many."),
            ),
        }
        if self._has_company and not self.context.viewer.runs_club:
            del words["seed"]
        return words

    def _number_fields(self) -> tuple[Text, ...]:
        fields = tuple(
            Text(self._typed[key], _LONGEST_NUMBER, empty, key=key, label=label, note=note)
            for key, (label, empty, note) in self._number_words().items()
        )
        for field in fields if self._is_checking else ():
            try:
                read_number(field.value.strip() or "1", field.label, *_LIMITS[field.key])
            except Problem as problem:
                field.problem = str(problem)
        return fields

    @property
    def _is_checking(self) -> bool:
        """In the terminal nothing is half typed, so what is wrong is said at once."""
        return self._tried or self.context.face == "terminal"

    def _numbers(self) -> dict[str, Any]:
        return {
            key: read_number(self._typed[key], label, *_LIMITS[key])
            for key, (label, _empty, _note) in self._number_words().items()
            if self._typed[key].strip()
        }

    # Starting.

    def _complaint(self) -> str:
        try:
            self._numbers()
            self._game.check_seats(self._rules.form.last_valid, len(self._seating.kinds))
        except (Problem, Refused) as problem:
            return str(problem)
        return self._rules.form.complaint or self._seating.complaint

    def _may_start(self) -> bool:
        club, viewer = self.context.room.now.club, self.context.viewer
        return viewer.at_host if club is None else club.may_start(viewer) and not club.saved.single

    def _may_replace(self) -> bool:
        table = self._table
        return bool(table and not table.closed and table.now.may_run(self.context.viewer))

    def _starting(self) -> tuple[Offer, ...]:
        if self._table and not self._for_friends:
            return (self._replacing(self._table, Offer(_("Done"))),)
        start = Offer(_("Start"), Press("start"), main=True)
        club = self.context.room.now.club
        joining = not self._by_name and self._has_company and YOU in self._seating.kinds
        if joining and club and club.table_of(self.context.person.id):
            start.confirm, start.detail = True, _("You leave the table that you are at.")
        if self._table and self._may_replace():
            start.label, start.main = _("Start a new table"), False
            return (*([start] if self._may_start() else []), self._moving(self._table))
        if self._by_name and GUEST not in self._seating.kinds:
            return Offer(_("Invite friends"), Press("invite"), icon="people", key="i"), start
        return (start,)

    def _moving(self, table: LiveTable) -> Offer:
        told = _("The match at this table ends, and its players sit down at the new one.")
        if len(table.now.places) > sum(kind in (YOU, GUEST) for kind in self._seating.kinds):
            told = paragraph(told, _("Those who find no seat will watch."))
        return self._replacing(table, Offer(_("Move everybody to it"), detail=told, confirm=True))

    def _replacing(self, table: LiveTable, offer: Offer) -> Offer:
        """A round that is dealt while the page is open is not voided unasked."""
        now, after = table.now, Press("replace_after")
        if now.is_hosted and now.match.turn is not None:
            at_once, is_void = Press("replace", now.deal), not now.match.has_wallet_at_stake
            offer = after_or_now(offer.label, offer.detail, after, at_once, is_void)
            return replace(offer, main=True)
        return replace(offer, command=after, main=True)

    def _start(self, key: str) -> Outcome:
        context = self.context
        self._tried = bool(self._complaint())
        if self._tried:
            return None
        rules, players = self._rules.form.rules(), self._seating.players()
        setup = remembered = Setup(self._game, rules, players, **self._numbers())
        for_friends = self._has_company and not self._by_name
        if for_friends:
            setup, remembered = self._for_a_club(setup), self._for_next_time(setup)
        elif self._table and setup == self._first:
            return Back()
        elif self._table and setup.seed == self._first.seed and self._table.now.match.rounds:
            setup = setup.rematch()  # a numbered deal that has been played is not dealt again
        replaced = 0 if key == "start" else self.route.table
        at_once = key != "replace_after"
        table = context.room.start(setup, context.viewer, for_friends, replaced, at_once)
        context.store.remember_setup(context.person, remembered)
        return Go(routes.AtTable(table))

    def _for_a_club(self, setup: Setup) -> Setup:
        """Nobody's wallet comes to a club's table, and the viewer's seat is one like the others."""
        players = tuple(replace(p, kind=GUEST) if p.is_local else p for p in setup.players)
        rules = self._game.with_buy_in(setup.rules, self._buy_in or USUAL_BUY_IN)
        return replace(setup, players=players, rules=rules)

    def _for_next_time(self, setup: Setup) -> Setup:
        """Of a table for friends, only the rules are remembered."""
        game, usual = self._game, self.context.store.usual_setup(self.context.person, self._game)
        try:
            return replace(usual, rules=game.with_buy_in(setup.rules, game.buy_in(usual.rules)))
        except Refused:  # their own table has too few seats for these prizes
            return usual


def _seated(setup: Setup, players: tuple[Player, ...]) -> Setup:
    try:
        return replace(setup, players=players, wallets=())
    except Refused:  # they are too few for its prizes
        return Setup(setup.game, setup.game.default_rules, players)

"""All that is chosen before a match, as one model. A face draws its page and calls its commands."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cardnight.control.club.plans import USUAL_BUY_IN
from cardnight.control.house_rules import RulesForm
from cardnight.game import LEVELS, check_players
from cardnight.refusal import Reason, Refused
from cardnight.scene.setup import NumberRow, SeatRow, SetupPage, SwitchRow
from cardnight.store import Store
from cardnight.store.errors import Warn
from cardnight.store.settings import regulars, remember_setup
from cardnight.table import GUEST, MAX_ROUNDS, MAX_SEED, YOU, Player, Setup, clean_name, name_key
from cardnight.table.seats import avatar_name, kind_in_full, new_player
from cardnight.words import Problem, _
from cardnight.words.numbers import chips, read_number

_LIMITS = {"seed": (0, MAX_SEED), "rounds": (1, MAX_ROUNDS)}


@dataclass(eq=False)
class _Place:
    """Unlike a `Player`, it can hold a name that is only half typed."""

    name: str
    avatar: int
    kind: str
    typed: bool = False  # then the name stays, whoever takes the seat

    def player(self) -> Player:
        return Player(clean_name(self.name), self.avatar, self.kind)

    def wear(self, avatar: int) -> None:
        """A bot that is named after its avatar takes the new one's name."""
        if self.name == avatar_name(self.avatar) and not self.typed:
            self.name = avatar_name(avatar)
        self.avatar = avatar


class SetupForm:
    """It takes whatever is typed, and its page says what is wrong with it."""

    def __init__(self, setup: Setup, warn: Warn, store: Store | None = None) -> None:
        """With a `store`, any profile's name brings its avatar, and not only a regular's."""
        self._game, self._store = setup.game, store
        self._places = [_Place(each.name, each.avatar, each.kind) for each in setup.players]
        given = {"seed": setup.seed, "rounds": setup.rounds}
        self._typed = {key: "" if number is None else str(number) for key, number in given.items()}
        self._tried = False  # until then, what is half typed is not complained of
        self.rules = RulesForm(setup.rules, warn)
        self._in_company = self._has_company
        if self._in_company and self._buy_in == USUAL_BUY_IN:
            self.share_buy_in(True)

    def page(self) -> SetupPage:
        rules, seats = self.rules.page(), tuple(map(self._seat_row, self._places))
        numbers = {
            key: NumberRow(label, self._typed[key], empty, note, _problem(partial(self._read, key)))
            for key, (label, empty, note) in self._number_words().items()
        }
        problems = [row.problem for row in seats] + [row.problem for row in numbers.values()]
        return SetupPage(
            title=_("Set up {game}").format(game=self._game.title(self.rules.last_sound)),
            seats=seats,
            fewest=self._game.players[0],
            most=self._game.players[-1],
            rules=rules,
            numbers=numbers,
            buy_in=self._buy_in_row(),
            complaint=rules.complaint or next(filter(None, problems if self._tried else ()), ""),
        )

    def start(self) -> Setup | None:
        """The set-up to play, which is remembered; or None, and the page complains."""
        self._tried = True
        if self.page().complaint:
            return None
        self._tried = False
        players = tuple(place.player() for place in self._places)
        seed, rounds = self._read("seed"), self._read("rounds")
        setup = Setup(self._game, self.rules.rules(), players, seed=seed, rounds=rounds)
        remember_setup(setup)
        return setup

    def invite(self) -> Setup | None:
        """Start with guests. If they have no seats, they get the bots', or all but the first."""
        kinds = [place.kind for place in self._places]
        if GUEST not in kinds:
            bots = [seat for seat, kind in enumerate(kinds) if kind != YOU]
            for seat in bots or range(1, len(kinds)):
                self.set_kind(seat, GUEST)
        return self.start()

    def share_buy_in(self, wanted: bool) -> None:
        self.rules.use_buy_in(USUAL_BUY_IN if wanted else 0)

    def type_number(self, key: str, text: str) -> None:
        self._typed[key] = text

    def set_seats(self, count: int) -> None:
        check_players(count, self._game.players)
        while len(self._places) < count:
            player = new_player("normal", self._others(None))
            self._places.append(_Place(player.name, player.avatar, player.kind))
        del self._places[count:]
        self._follow_company()

    def remove(self, seat: int) -> None:
        check_players(len(self._places) - 1, self._game.players)
        del self._places[seat]
        self._follow_company()

    def rename(self, seat: int, text: str) -> None:
        """Somebody who has played here before brings their avatar."""
        place = self._places[seat]
        place.name, place.typed = text, True
        if place.kind == YOU and (avatar := self._own_avatar(text.strip())) is not None:
            self.set_avatar(seat, avatar)

    def set_avatar(self, seat: int, avatar: int) -> None:
        """Whoever had the avatar gets this seat's old one, so that no two look alike."""
        place = self._places[seat]
        for other in self._places:
            if other.avatar == avatar:
                other.wear(place.avatar)
        place.wear(avatar)

    def set_kind(self, seat: int, kind: str) -> None:
        """A bot keeps its name at another level. Otherwise somebody else sits down."""
        place = self._places[seat]
        if kind != place.kind and {kind, place.kind} & {YOU, GUEST} and not place.typed:
            player = self._newcomer(kind, self._others(place))
            place.name, place.avatar = player.name, player.avatar
        place.kind = kind
        self._follow_company()

    @property
    def _buy_in(self) -> int:
        return self._game.buy_in(self.rules.last_sound)

    @property
    def _has_company(self) -> bool:
        kinds = [place.kind for place in self._places]
        return GUEST in kinds or kinds.count(YOU) > 1

    @property
    def _may_use_wallets(self) -> bool:
        """Not in a game without chips, nor in a tournament."""
        game = self._game
        return game.chips and not game.buy_in(game.with_buy_in(self.rules.last_sound, 0))

    def _follow_company(self) -> None:
        """People who play together start level. An amount that somebody has set is left alone."""
        if self._in_company != self._has_company:
            self._in_company = self._has_company
            if self._may_use_wallets and self._buy_in in (0, USUAL_BUY_IN):
                self.share_buy_in(self._in_company)

    def _buy_in_row(self) -> SwitchRow | None:
        if not (self._in_company and self._may_use_wallets):
            return None
        level = _("Everybody starts with {amount} chips.").format(amount=chips(self._buy_in))
        note = level if self._buy_in else _("People at this screen bring their own wallets.")
        return SwitchRow(_("The same buy-in for all"), bool(self._buy_in), note)

    def _newcomer(self, kind: str, others: list[Player]) -> Player:
        """A person is the latest of the regulars who has no seat yet."""
        seated = {name_key(other.name) for other in others}
        known = (each for each in regulars() if kind == YOU and name_key(each.name) not in seated)
        return next(known, None) or new_player(kind, others)

    def _own_avatar(self, name: str) -> int | None:
        if self._store and (profile := self._store.profile(name)):
            return profile.avatar
        return next((p.avatar for p in regulars() if name_key(p.name) == name_key(name)), None)

    def _others(self, place: _Place | None) -> list[Player]:
        others = []
        for other in self._places:
            with suppress(Refused):
                others += [other.player()] if other is not place else []
        return others

    def _seat_row(self, place: _Place) -> SeatRow:
        def check_name() -> None:
            own = name_key(clean_name(place.name))
            for other in self._others(place):
                if name_key(other.name) == own:
                    raise Refused(Reason.REPEATED_NAME, name=other.name)

        kinds = {kind: kind_in_full(kind) for kind in (YOU, GUEST, *LEVELS, place.kind)}
        return SeatRow(place.name, place.avatar, place.kind, kinds, _problem(check_name))

    def _number_words(self) -> dict[str, tuple[str, str, str]]:
        same_cards = _("The same number deals the same cards on every machine.")
        ending = _("The match ends after that many.")
        return {
            "seed": (_("Deal number"), _("random"), same_cards),
            "rounds": (self._game.terms().rounds, _("no limit"), ending),
        }

    def _read(self, key: str) -> int | None:
        text, label = self._typed[key], self._number_words()[key][0]
        return read_number(text, label, *_LIMITS[key]) if text.strip() else None


def _problem(check: Callable[[], object]) -> str:
    try:
        check()
    except (Problem, Refused) as problem:
        return str(problem)
    return ""

"""A match as plain values, which the database and records share, and the way back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cardnight.cards import Cards, read_cards, write_cards
from cardnight.game import Rules, check_players, check_seat
from cardnight.games import GAMES, game_named
from cardnight.refusal import Refused
from cardnight.table import (
    Game,
    Match,
    NewPlayer,
    NewWallet,
    Player,
    Round,
    Setup,
)
from cardnight.table.players import stored_name
from cardnight.table.problems import concerning
from cardnight.table.spec import WrittenDeal
from cardnight.words import Problem, _, listed
from cardnight.words.refusals import quoted

# Reading one seat more than any table has is enough to have a deal refused.
_TOO_MANY_SEATS = max(game.players.stop for game in GAMES)

# Whose each seat is. Records never hold this, so it is kept beside a written set-up.
People: TypeAlias = tuple[int | None, ...]


class Written(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something as JSON holds it."""


class WrittenPlayer(Written, frozen=True):
    name: str
    avatar: int
    kind: str


class WrittenSetup(Written, frozen=True, kw_only=True):
    game: str
    rules: dict[str, Any]
    players: tuple[WrittenPlayer, ...]
    seed: int | None = None
    round_limit: int | None = None
    wallets: tuple[int, ...] = ()
    practice: bool = False
    pays_prizes: bool = False  # a tournament of the first release settled its chips instead
    checksum: str | None = None  # in records


class WrittenRound(Written, frozen=True, kw_only=True):
    practice: bool = False
    leader: int | None = None  # Big Two
    redeals: int = 0  # Big Two
    button: int | None = None  # poker
    hands: tuple[str, ...]
    reserves: tuple[str, ...] = ()  # poker
    sitting_out: tuple[int, ...] = ()  # poker
    live_blinds: tuple[int, ...] = ()  # poker
    doublings: int = 0  # poker, by the clock
    moves: tuple[str, ...]
    automatic: tuple[int, ...] = ()  # places in `moves`, from 0
    payoffs: tuple[int, ...] | None = None
    checksum: str | None = None  # in records


class WrittenWallet(Written, frozen=True, tag="new-wallet"):
    after_rounds: int
    seat: int


class WrittenSeating(Written, frozen=True, tag="new-player"):
    after_rounds: int
    seat: int
    player: WrittenPlayer
    afresh: bool = False
    entrant: int | None = None


WrittenChange = WrittenWallet | WrittenSeating


def write_player(player: Player) -> WrittenPlayer:
    return WrittenPlayer(player.name, player.avatar, player.kind)


def read_player(written: WrittenPlayer) -> Player:
    return Player(stored_name(written.name), written.avatar, written.kind)


def write_setup(setup: Setup) -> WrittenSetup:
    return WrittenSetup(
        game=setup.game.key,
        rules=write_rules(setup.rules, setup.game),
        players=tuple(map(write_player, setup.players)),
        seed=setup.seed,
        round_limit=setup.rounds,
        wallets=setup.wallets,
        practice=setup.practice,
    )


def write_start(match: Match, setup: Setup) -> WrittenSetup:
    """The set-up with which `undealt` begins that match again."""
    return replace(write_setup(setup), pays_prizes=match.pays_prizes)


def write_rules(rules: Rules, game: Game) -> dict[str, Any]:
    usual, later = asdict(game.default_rules), game.stored.later_settings
    return {k: value for k, value in asdict(rules).items() if k not in later or value != usual[k]}


def read_setup(written: WrittenSetup) -> Setup:
    game = game_named(written.game)
    check_players(len(written.players), game.players)
    players = []
    for number, player in enumerate(written.players, 1):
        with concerning(_("player {number}").format(number=number)):
            players.append(read_player(player))
    return Setup(
        game,
        with_settings(game.default_rules, written.rules),
        tuple(players),
        written.seed,
        written.round_limit,
        written.wallets,
        written.practice,
    )


def with_people(setup: Setup, people: People) -> Setup:
    if len(people) != len(setup.players):
        return setup
    return replace(setup, players=tuple(map(with_person, setup.players, people)))


def with_person(player: Player, person: int | None) -> Player:
    return player if player.is_bot or player.person == person else replace(player, person=person)


def with_settings(rules: Rules, settings: Mapping[str, Any]) -> Rules:
    for key in settings:
        check_setting(key, [field.name for field in fields(rules)])
    return type(rules)(**asdict(rules) | dict(settings))


def check_setting(key: str, known: Sequence[str]) -> None:
    if key in known:
        return
    from difflib import get_close_matches

    unknown = _("There is no setting {key}.").format(key=quoted(key))
    if close := get_close_matches(key[:50], known, n=1, cutoff=0.7):
        unknown = _("There is no setting {key}. Did you mean {close}?").format(
            key=quoted(key), close=close[0]
        )
    raise Problem(_("{unknown} The settings are {all}.").format(unknown=unknown, all=listed(known)))


def write_round(played: Round, game: Game) -> WrittenRound:
    deal = game.stored.write_deal(played.deal)
    return WrittenRound(
        practice=played.practice,
        leader=deal.leader,
        redeals=deal.redeals,
        button=deal.button,
        hands=tuple(map(write_cards, deal.hands)),
        reserves=tuple(map(write_cards, deal.reserves)),
        sitting_out=tuple(sorted(played.absent)),
        live_blinds=deal.live_blinds,
        doublings=played.doublings,
        moves=tuple(map(str, played.moves)),
        automatic=played.automatic,
        payoffs=played.payoffs,
    )


def write_change(change: NewWallet | NewPlayer) -> WrittenChange:
    if isinstance(change, NewWallet):
        return WrittenWallet(change.after_rounds, change.seat)
    player = write_player(change.player)
    return WrittenSeating(change.after_rounds, change.seat, player, change.afresh, change.entrant)


def rebuild(
    setup: WrittenSetup,
    rounds: Sequence[WrittenRound],
    changes: Iterable[WrittenChange],
    left: bool,
) -> Match:
    """The match, with every step taken again. Raises `Problem` at the first that is wrong."""
    return replace(carried_on(undealt(setup), rounds, changes), left=left)


def undealt(written: WrittenSetup) -> Match:
    with concerning(_("the set-up")):
        setup = read_setup(written)
        match = setup.game.new_match(setup)
        return replace(match, pays_prizes=match.pays_prizes and written.pays_prizes)


def carried_on(
    match: Match, rounds: Sequence[WrittenRound], changes: Iterable[WrittenChange]
) -> Match:
    """The match after these further rounds and changes."""
    first = len(match.rounds)
    for number, change in enumerate(changes, len(match.changes) + 1):
        place = _("change {number}").format(number=number)
        with concerning(place):
            if not len(match.rounds) <= change.after_rounds <= first + len(rounds):
                raise Problem(_("It is out of order, or follows a round that is not there."))
        match = _with_rounds(match, rounds[len(match.rounds) - first : change.after_rounds - first])
        with concerning(place):
            match = _with_change(match, change)
    return _with_rounds(match, rounds[len(match.rounds) - first :])


def round_place(number: int) -> str:
    return _("round {number}").format(number=number)


def _with_change(match: Match, change: WrittenChange) -> Match:
    if isinstance(change, WrittenWallet):
        return match.with_new_wallet(change.seat)
    return match.with_entrant(
        change.seat, read_player(change.player), change.afresh, change.entrant
    )


def _with_rounds(match: Match, rounds: Iterable[WrittenRound]) -> Match:
    for written in rounds:
        place = round_place(len(match.rounds) + 1)
        with concerning(place):
            for seat in written.sitting_out:
                check_seat(seat, len(match.scores))
            match = match.without(frozenset(written.sitting_out)).with_doublings(written.doublings)
            match = match.dealt(_read_deal(written, match))
        # A move copies the tuple of rounds, so a long match takes its moves on the last alone.
        earlier, changes = match.rounds[:-1], match.changes
        match = replace(match, rounds=match.rounds[-1:], changes=())
        if written.practice:
            match = match.as_practice()
        automatic = set(written.automatic)
        for number, move in enumerate(written.moves, 1):
            try:
                match = match.played(move, number - 1 in automatic)
            except Refused:
                where = _("{round}, move {number} ({move})")
                with concerning(where.format(round=place, number=number, move=quoted(move))):
                    raise
        with concerning(place):
            _check_payoffs(match.rounds[-1].payoffs, written.payoffs)
            if match.rounds[-1].automatic != written.automatic:
                raise Problem(_('"automatic" must list places in "moves", in order and from 0.'))
        match = replace(match, rounds=earlier + match.rounds, changes=changes)
    return match


def _read_deal(written: WrittenRound, match: Match) -> object:
    hands, reserves = _read_piles(written.hands), _read_piles(written.reserves)
    deal = WrittenDeal(
        hands, written.leader, written.button, reserves, written.redeals, written.live_blinds
    )
    return match.setup.game.stored.read_deal(deal, match)


def _read_piles(piles: Sequence[str]) -> tuple[Cards, ...]:
    return tuple(map(read_cards, piles[:_TOO_MANY_SEATS]))


def _check_payoffs(found: tuple[int, ...] | None, written: tuple[int, ...] | None) -> None:
    if found is None and written is not None:
        raise Problem(_("The moves stop before the round is over."))
    if found != written:
        wrong = _("The moves lead to payoffs of {found}, not {written}.")
        raise Problem(wrong.format(found=quoted(found), written=quoted(written)))

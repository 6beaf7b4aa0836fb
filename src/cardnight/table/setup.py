"""All that is chosen before a match starts."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from cardnight.game import Rules, check_players, check_range
from cardnight.refusal import Reason, Refused
from cardnight.table.players import GUEST, YOU, Player, spelling_key

if TYPE_CHECKING:
    from cardnight.table.spec import Game

MAX_SEED = 2**63 - 1
MAX_ROUNDS = 100_000
MAX_WALLET = 10**15


class Setup(Struct, frozen=True):
    game: "Game"
    rules: Rules
    players: tuple[Player, ...]
    seed: int | None = None  # numbers the deals
    rounds: int | None = None  # ends the match early
    wallets: tuple[int, ...] = ()  # the chips that each seat brings, if not the usual
    practice: bool = False  # nothing in the match counts

    def __post_init__(self) -> None:
        check_players(len(self.players), self.game.players)
        if not self.practice:
            self.game.check_seats(self.rules, len(self.players))
        kinds = (YOU, GUEST, *self.game.bot_names)
        names = [spelling_key(player.name) for player in self.players]
        for seat, player in enumerate(self.players):
            if player.kind not in kinds:
                raise Refused(Reason.UNKNOWN_SEAT, text=player.kind)
            if names[seat] in names[:seat]:
                raise Refused(Reason.REPEATED_NAME, name=player.name)
        if self.seed is not None:
            check_range("seed", self.seed, 0, MAX_SEED)
        if self.rounds is not None:
            check_range("rounds", self.rounds, 1, MAX_ROUNDS)
        if self.wallets and len(self.wallets) != len(self.players):
            raise Refused(Reason.BAD_STACKS)
        for wallet in self.wallets:
            check_range("wallets", wallet, 0, MAX_WALLET)

    @property
    def local_seats(self) -> tuple[int, ...]:
        """The seats of the people at the table's own screen."""
        return tuple(seat for seat, player in enumerate(self.players) if player.is_local)

    @property
    def has_guests(self) -> bool:
        return any(player.is_guest for player in self.players)

    @property
    def bots_alone(self) -> bool:
        return all(player.is_bot for player in self.players)

    @property
    def lone_person(self) -> int | None:
        """The seat of somebody at the table's own screen who plays against bots alone."""
        people = [seat for seat, player in enumerate(self.players) if not player.is_bot]
        return people[0] if len(people) == 1 and self.local_seats else None

    def rematch(self) -> "Setup":
        """The same table with other cards: after a numbered deal, the next number."""
        seed = None if self.seed is None else (self.seed + 1) % (MAX_SEED + 1)
        return replace(self, seed=seed, wallets=())

"""A finished round, at any of its moves."""

from typing import Any

from msgspec.structs import replace

from cardnight.game import View, check_range
from cardnight.refusal import Reason, Refused
from cardnight.scene import Controls, Scene
from cardnight.table.match import Match
from cardnight.table.players import YOU, Player
from cardnight.table.scenes import scene_of
from cardnight.table.setup import Setup
from cardnight.table.view import TableView, view_of


class Replay:
    """Position 0 is the deal, and position n follows the nth move."""

    def __init__(self, match: Match, index: int) -> None:
        check_range("round", index + 1, 1, len(match.rounds))
        self._round = match.rounds[index]
        if self._round.payoffs is None:
            raise Refused(Reason.ROUND_NOT_OVER)
        self.match = match
        self._states = match.states(index)
        self.index = index
        self.setup = replace(match.setup, players=match.players_of(index))
        self.moves: tuple[Any, ...] = self._round.moves
        self.automatic = self._round.automatic  # the positions of those made for somebody absent
        self.aid = self._round.aid

    @property
    def first_seat(self) -> int:
        """The one to look from at first: a person's at this machine, or failing that a guest's."""
        players = self.setup.players
        return min(range(len(players)), key=lambda s: (players[s].is_bot, players[s].is_guest))

    def turn(self, position: int) -> int | None:
        """The seat that made `moves[position]`; None at the end."""
        return self._states[position].turn

    def chosen_by(self, seat: int) -> list[int]:
        """The positions of that seat's moves, but for any that were made for it."""
        positions = range(len(self.moves))
        return [n for n in positions if self.turn(n) == seat and n not in self.automatic]

    def checked(self, position: int, move: str) -> Any:
        """`move` as a value, if it could have been made there. Raises `IllegalMove`."""
        return self._states[position].check(move)

    def match_at(self, position: int) -> Match:
        """The match as it stood then, on the true cards."""
        match, state = self.match, self._states[position]
        later = match.rounds[self.index + 1 :]
        automatic = tuple(each for each in self.automatic if each < position)
        so_far = replace(
            self._round, moves=self.moves[:position], automatic=automatic, payoffs=None
        )
        return replace(
            match,
            setup=self.setup,
            scores=self._round.scores,
            doublings=later[0].doublings if later else match.doublings,
            rounds=(*match.rounds[: self.index], so_far),
            changes=tuple(change for change in match.changes if change.after_rounds <= self.index),
        ).advanced(state)

    def view(self, position: int, seat: int | None) -> TableView[Any, View]:
        """The table as that seat saw it then."""
        return replace(view_of(self.match_at(position), seat), step=position, over=False)

    def scene(
        self, position: int, seat: int | None, all_open: bool = False, rules_name: str = ""
    ) -> Scene:
        """There is nothing to do in it, and no board."""
        scene = scene_of(self.view(position, seat), rules_name=rules_name)
        if all_open:
            for shown, hand in zip(scene.seats, self._states[position].hands, strict=True):
                shown.cards = hand
        return replace(scene, own_turn=False, prompt=None, controls=Controls(), board=None)

    def play_from(self, position: int, seat: int, person: int | None = None) -> Match:
        """One practice round from that position, with `person` in `seat` and bots in the rest."""
        players = tuple(
            replace(player, kind=YOU, person=person) if other == seat else _as_bot(player)
            for other, player in enumerate(self.setup.players)
        )
        game, rules = self.setup.game, self.match.rules_of(self.index)
        wallets = self._round.scores if game.has_wallets else ()
        setup = Setup(game, rules, players, rounds=1, wallets=wallets, practice=True)
        match = game.new_match(setup).without(self._round.absent).dealt(self._round.deal)
        for number, move in enumerate(self.moves[:position]):
            match = match.played(move, number in self.automatic and match.turn == seat)
        return match


def _as_bot(player: Player) -> Player:
    return player if player.is_bot else replace(player, kind="normal", person=None)

"""One suite that both games pass, under random house rules."""

import pickle
import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cardnight import IllegalMove, bigtwo, draw
from cardnight.bigtwo.plays import Holding
from cardnight.cards import DECK, write_cards
from cardnight.draw.events import Drew
from cardnight.draw.moves import Move
from cardnight.live import SeatState, TableState, Viewer
from cardnight.live.scenes import scene_for
from cardnight.live.state import Venue
from cardnight.live.viewpoint import Viewpoint
from cardnight.table import Person
from cardnight.table.scenes import scene_of
from tests.strategies import bigtwo_rules, draw_rules
from tests.tables import match_at, view_at

seeds = st.integers(0, 2**32)


class BigTwo:
    starts = st.builds(bigtwo.deal, st.integers(2, 4), bigtwo_rules, seeds.map(random.Random))

    @staticmethod
    def any_move(view, rng):
        return rng.choice(view.moves)

    @staticmethod
    def attempts(view, rng):
        some = rng.sample(view.hand, min(len(view.hand), 7))
        subsets = [cards for size in range(7) for cards in combinations(some, size)]
        texts = [write_cards(sorted(cards, key=view.hand.index)) for cards in subsets]
        return ["pass", *map(str, rng.sample(DECK, 3)), *texts]

    @staticmethod
    def is_listed(text, view):
        return text in map(str, view.moves)

    @staticmethod
    def check_conserved(start, state):
        held = [card for hand in state.hands for card in hand]
        now = [*held, *state.view(None).gone]
        assert sorted(map(str, now)) == sorted(str(card) for hand in start.hands for card in hand)
        assert state.view(None).counts == tuple(map(len, state.hands))

    @staticmethod
    def redealt(state, seat, rng):
        unseen = list(state.view(seat).unseen)
        rng.shuffle(unseen)
        ranking, holdings = state.ranking, list(state.holdings)
        for other, count in enumerate(state.counts):
            if other != seat:
                hand = ranking.sort(unseen.pop() for _ in range(count))
                holdings[other] = Holding(hand, ranking.mask(hand))
        return replace(state, holdings=tuple(holdings))


class Draw:
    starts = st.builds(
        lambda stacks, button, rules, rng: draw.deal(stacks, button % len(stacks), rules, rng),
        st.lists(st.integers(0, 120) | st.just(1000), min_size=2, max_size=5).filter(
            lambda stacks: sum(map(bool, stacks)) > 1
        ),
        st.integers(0, 4),
        draw_rules,
        seeds.map(random.Random),
    )

    @staticmethod
    def any_move(view, rng):
        move = rng.choice(view.moves)
        if move.is_wager and rng.random() < 0.7:
            least, most = view.wagers[0].amount, view.wagers[-1].amount
            return Move(move.action, rng.randint(least, min(most, 3 * least)))
        return move

    @staticmethod
    def attempts(view, rng):
        edges = [wager.amount + nudge for wager in view.wagers for nudge in (-1, 0, 1)]
        amounts = [0, *edges, *rng.sample(range(1100), 4)]
        thrown = [cards for size in range(1, 6) for cards in combinations(view.hand, size)]
        return [
            *("fold", "check", "call", "stand", f"discard {rng.choice(DECK)}"),
            *(f"{word} {amount}" for word in ("bet", "raise") for amount in amounts),
            *(f"discard {write_cards(cards)}" for cards in thrown),
        ]

    @staticmethod
    def is_listed(text, view):
        word, _, amount = text.partition(" ")
        if view.wagers and word == view.wagers[0].action:
            return view.wagers[0].amount <= int(amount) <= view.wagers[-1].amount
        return text in map(str, view.moves)

    @staticmethod
    def check_conserved(start, state):
        first, now = start.view(None), state.view(None)
        brought = sum(first.stacks) + (first.pot if start.turn is not None else 0)
        assert sum(now.stacks) + (now.pot if state.turn is not None else 0) == brought
        assert min(now.stacks) >= 0
        assert [len(hand) for hand in state.hands] == [5 * playing for playing in now.dealt_in]
        cards = [card for pile in (*state.hands, *state.discards) for card in pile]
        assert len(set(cards)) == len(cards)

    @staticmethod
    def redealt(state, seat, rng):
        own = () if seat is None else (*state.hands[seat], *state.discards[seat])
        unseen = [card for card in DECK if card not in own]
        rng.shuffle(unseen)

        def others_replaced(piles):
            return tuple(
                pile if other == seat else tuple(unseen.pop() for _ in pile)
                for other, pile in enumerate(piles)
            )

        hands, discards = others_replaced(state.hands), others_replaced(state.discards)
        reserves = tuple(tuple(rng.sample(DECK, 5)) for _ in hands)
        return replace(state, hands=hands, discards=discards, reserves=reserves)


both_games = pytest.mark.parametrize("game", [BigTwo, Draw])


def a_round(game, data):
    """Every state of one round of random play, and a generator for the test's own use."""
    states, rng = [data.draw(game.starts)], random.Random(data.draw(seeds))
    while (seat := states[-1].turn) is not None:
        states.append(states[-1].play(game.any_move(states[-1].view(seat), rng)))
        assert len(states) < 1000, "play must end"
    return states, rng


@both_games
@given(st.data())
def test_play_ends_and_nothing_is_made_or_lost(game, data):
    states, _ = a_round(game, data)
    for state in states:
        game.check_conserved(states[0], state)
        assert sum(state.payoffs) == 0
        assert state.turn is None or not any(state.payoffs)
    with pytest.raises(IllegalMove, match="No round"):
        states[-1].play("pass")


@pytest.mark.slow
@both_games
@given(st.data())
def test_the_listed_moves_are_exactly_those_accepted(game, data):
    states, rng = a_round(game, data)
    for state in rng.sample(states[:-1], min(len(states) - 1, 6)):
        view = state.view(state.turn)
        for move in rng.sample(view.moves, min(len(view.moves), 20)):
            assert state.play(move) == state.play(str(move))
        for text in game.attempts(view, rng):
            if game.is_listed(text, view):
                state.play(text)
            else:
                with pytest.raises(IllegalMove, match=r"\.$"):
                    state.play(text)
        waiting = [seat for seat in range(len(state.hands)) if seat != state.turn]
        assert not any(state.view(seat).moves for seat in (None, *waiting))


@both_games
@given(st.data())
def test_hidden_cards_never_change_a_view(game, data):
    states, rng = a_round(game, data)
    for state in states[:-1]:
        for seat in (None, *range(len(state.hands))):
            assert game.redealt(state, seat, rng).view(seat) == state.view(seat)
    assert game.redealt(states[0], None, rng).hands != states[0].hands


@both_games
@settings(max_examples=25)
@given(st.data())
def test_hidden_cards_never_change_a_scene(game, data):
    """Neither a guest's, a watcher's nor that of a screen with its curtain down."""
    states, rng = a_round(game, data)
    seats = range(len(states[0].hands))
    match = match_at(states[0], "you", *["guest"] * (len(seats) - 1))
    host = Viewer(id=0, at_host=True)
    phones = {seat: Viewer(id=seat, person=Person(seat, "Mei")) for seat in seats[1:]}
    phones[None] = Viewer(id=9)
    held = tuple(SeatState(person=seat or None) for seat in seats)
    table = TableState(
        id=1, match=match, seats=held, viewpoint=Viewpoint(None, 0), venue=Venue.SINGLE, club=1
    )

    def scene(state, viewer, seat):
        at = replace(table, match=replace(match, state=state), viewpoint=Viewpoint(seat, 0))
        return scene_for(viewer, at)

    for state in rng.sample(states[:-1], min(len(states) - 1, 8)):
        for seat, viewer in (*phones.items(), (0, host), (None, host)):
            shown = seat if viewer is host else 0
            assert scene(game.redealt(state, seat, rng), viewer, shown) == scene(
                state, viewer, shown
            )
        assert scene(state, phones[1], None).hand.cards == state.hands[1]


@both_games
@given(st.data())
def test_hidden_cards_never_change_the_events_of_a_move(game, data):
    states, rng = a_round(game, data)
    for state in states[:-1]:
        move = game.any_move(state.view(state.turn), rng)
        after = state.play(move)
        if after.turn is not None:  # the end of a round shows cards
            assert game.redealt(state, state.turn, rng).play(move).events == after.events


@given(st.data())
def test_others_learn_how_many_cards_were_drawn_and_not_which(data):
    states, _ = a_round(Draw, data)
    for state in states[:-1]:
        pairs = [move for move in state.view(state.turn).moves if len(move.cards) == 2]
        told = {state.play(move).events[len(state.events)] for move in pairs}
        assert told <= {Drew(state.turn, 2, None)}


@both_games
@given(st.data())
def test_a_state_never_changes_and_survives_pickling(game, data):
    states, _ = a_round(game, data)
    start = states[0]
    assert start.events == states[-1].events[: len(start.events)]
    assert pickle.loads(pickle.dumps(start)) == start
    with pytest.raises(AttributeError):
        start.turn = 0


@both_games
@given(st.data())
def test_every_event_has_a_sentence(game, data):
    states, _ = a_round(game, data)
    sentences = scene_of(view_at(states[-1])).log
    assert sentences
    assert all(sentence[0].isupper() and sentence[-1] in ".!" for sentence in sentences)

"""Whatever people do in an evening, nobody wins or loses by a move that they did not choose.

An `Evening` acts out random deeds at a club's table. It keeps its own account of what each person
has agreed to, and holds every state that the table publishes against that.
"""

import random
import threading
from collections import Counter
from contextlib import closing, suppress

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.bigtwo.events import TrickWon
from cardnight.draw.events import Began
from cardnight.live import absence, ending, offers_about
from cardnight.refusal import Refused
from cardnight.scene import commands
from cardnight.table import Match
from cardnight.table.ledger import standings
from cardnight.words import Problem
from tests.live.rooms import PATIENCE, Copy, simple_move
from tests.tables import players, setup_for

NAMES = ("Ann", "Bo", "Cy", "Di")
RULES = (
    draw.Rules(buy_in=100),
    draw.Rules(buy_in=100, ante=0, blinds=(5, 10)),
    draw.Rules(buy_in=60, stakes_double_every=2, prizes=(70, 30)),
    draw.Rules(buy_in=100, jacks_to_open=True),
    bigtwo.Rules(losers_pay=True, feeder_pays=True, target=30),
    bigtwo.Rules(losers_pay=True, pairwise=True, redeal_weak_hands=True, target=30),
)
DEEDS = {  # with how likely each is
    "play": 10,
    "go on": 8,
    "time passes": 6,
    "press": 4,
    "tap offline": 3,
    "tap arrives": 3,
    "drop": 2,
    "lesson": 1,
    "come back": 3,
    "sit": 3,
    "leave": 1,
    "run": 2,
    "option": 1,
    "end": 1,
    "change the game": 1,
}
STEPS = st.tuples(
    st.sampled_from(list(Counter(DEEDS).elements())), st.sampled_from(NAMES), st.integers(0, 999)
)
ASKING_FOR_CARDS = commands.Ready | commands.DealNow | commands.SeatBots | commands.TakeChips


def trick_of(now):
    """Worked out from the events, and not as the table does it."""
    events = now.match.state.events if now.match.state else ()
    return now.id, now.deal, sum(isinstance(event, TrickWon | Began) for event in events)


class Evening:
    def __init__(self, copy, seed):
        self.copy, self.seed, self.table, self.watched = copy, seed, None, None
        copy.room.open_club()
        self.phones = {name: copy.phone(name) for name in NAMES}
        self.faults, self.offline = [], []
        self.moving = None  # the person whose move is on its way
        self.in_advance, self.stood_in, self.ready = set(), set(), set()
        self.totals = {}  # by match: what each person has won in the rounds that were seen to end
        self.final_screens = {}
        self.changed = threading.Event()
        copy.room.subscribe(self.follow_the_table)

    # Acting.

    def act(self, deed, name, number):
        if self.table is None or self.table.closed:
            self.start(number)
        phone, rng = self.phones[name], random.Random(number)
        with suppress(Refused, Problem):
            getattr(self, deed.replace(" ", "_"))(phone, rng)
        self.settle()

    def start(self, number):
        if not self.copy.club.tables:
            table = self.copy.room.start(self.setup(number), self.copy.host.viewer)
            for phone in list(self.phones.values())[: 2 + number % 2]:
                self.copy.room.sit(table, phone.viewer).result()
        for screen in (self.copy.host, *self.phones.values()):
            screen.go(self.watched.id)
        self.table = self.watched
        self.copy.host.do(commands.SetOption("bot_level", "easy"))
        self.copy.host.do(commands.SetOption("clock", 120 * (number % 3 > 0)))
        with suppress(Refused):
            self.copy.host.do(commands.SeatBots(self.table.now.moment))
        self.settle()

    def setup(self, number):
        rules, limit = RULES[number % len(RULES)], (None, 2)[number // len(RULES) % 2]
        return setup_for(rules, players(*["guest"] * 3), seed=self.seed + number, rounds=limit)

    def send(self, phone, command, position=None):
        """It counts as that person's word only if the table is where it was when they tapped."""
        now, person = self.table.now, phone.id
        moment, trick = position or (now.moment, trick_of(now))
        is_current, before = moment == now.moment, set(self.stood_in)
        if isinstance(command, commands.Play) and is_current:
            self.moving = person
        elif isinstance(command, commands.InAdvance):
            self.in_advance.add((person, trick))
        elif isinstance(command, commands.AskForStandIn) and trick[:2] == trick_of(now)[:2]:
            self.stood_in.add(person)
        elif isinstance(command, ASKING_FOR_CARDS) and is_current:
            self.ready.add(person)
        try:
            phone.do(command)
            if isinstance(command, commands.ComeBack | commands.Leave):
                self.stood_in.discard(person)
        except Refused:
            self.stood_in = before
            raise
        finally:
            self.moving = None

    def buttons(self, phone, rng):
        scene = phone.scene()
        offers = (rng.choice(o.choices or [o]) for o in (*scene.offers, *scene.aids, *scene.menu))
        dull = commands.Go | commands.React | commands.End | commands.Leave | commands.Pause
        found = [offer.command for offer in offers if not isinstance(offer.command, dull)]
        return [*found, self.move(scene, rng)] if scene.own_turn else found

    def move(self, scene, rng):
        wager = scene.controls.wager
        if wager and wager.steps and rng.random() < 0.5:
            return commands.Play(f"{wager.verb} {wager.steps[0]}", scene.moment)
        return commands.Play(simple_move(scene), scene.moment)

    def is_there(self, phone):
        return phone.viewer.connected and self.watched.id not in phone.viewer.covered

    def play(self, phone, rng):
        for _move in range(rng.choice([1, 3, 40])):
            for each in filter(self.is_there, self.phones.values()):
                if (scene := each.scene()).own_turn and not self.table.closed:
                    self.send(each, self.move(scene, rng))
                    self.settle()

    def go_on(self, phone, rng):
        for each in filter(self.is_there, rng.sample(list(self.phones.values()), 3)):
            offers = each.scene().offers
            if offers and isinstance(offers[-1].command, commands.TableCommand):
                self.send(each, offers[-1].command)
                self.settle()

    def time_passes(self, phone, rng):
        table = self.table

        def wind_on():
            table.change(since=table.state.since - 200, nudged_at=table.state.nudged_at - 200)

        for _time in range(rng.choice([1, 4])):
            table.ask(wind_on).result()
            self.settle()

    def press(self, phone, rng):
        for each in filter(self.is_there, [phone]):
            aids = [rng.choice(aid.choices or [aid]).command for aid in each.scene().aids]
            pressed = [aid for aid in aids if not isinstance(aid, commands.Pause)]
            for command in rng.choices(pressed or self.buttons(each, rng) or [commands.Sit()]):
                self.send(each, command)

    def tap_offline(self, phone, rng):
        now = self.table.now
        for command in self.buttons(phone, rng):
            self.offline.append((phone, command, (now.moment, trick_of(now))))

    def tap_arrives(self, phone, rng):
        rng.shuffle(self.offline)
        late, self.offline = self.offline[:4], self.offline[4:]
        for sender, command, position in late:
            if position[1][0] == self.table.id:
                with suppress(Refused):
                    self.send(sender, command, position)
                self.settle()

    def drop(self, phone, rng):
        phone.change(connected=False)

    def lesson(self, phone, rng):
        phone.change(covered=phone.viewer.tables)

    def come_back(self, phone, rng):
        phone.change(connected=True, covered=frozenset())

    def sit(self, phone, rng):
        self.come_back(phone, rng)
        self.ready.add(phone.id)  # for the deal at which they sit down
        self.send(phone, commands.Sit())

    def leave(self, phone, rng):
        for each in self.phones.values() if rng.random() < 0.3 else [phone]:
            self.send(each, commands.Leave())

    def run(self, phone, rng):
        host = self.copy.host
        for offer in offers_about(rng.randrange(3), host.viewer, host.now)[:: rng.choice([3, -3])]:
            host.do(rng.choice(offer.choices[:1] or [offer]).command)

    def option(self, phone, rng):
        self.copy.host.do(commands.SetOption(rng.choice(["auto_deal", "latecomers"]), True))

    def end(self, phone, rng):
        if rng.random() < 0.2:
            self.copy.room.end_evening(at_once=rng.random() < 0.5).result()
        else:
            rng.choice([phone, self.copy.host]).do(commands.End(at_once=rng.random() < 0.5))

    def change_the_game(self, phone, rng):
        setup, host = self.setup(rng.randrange(999)), self.copy.host.viewer
        self.copy.room.start(setup, host, replacing=self.table.id, at_once=rng.random() < 0.5)

    def settle(self):
        """Until the table waits for a person, or for time to pass."""
        while True:
            self.changed.clear()
            self.copy.host.settle()
            now = self.table.now
            seat = None if self.table.closed else now.match.turn
            is_held = seat is not None and now.seats[seat].is_played_for and now.is_deserted
            if seat is None or now.holding_up or is_held:
                return
            assert self.changed.wait(PATIENCE)

    # Watching, on the room's thread.

    def follow_the_table(self):
        for table in self.copy.room.now.tables.values():
            if table is not self.watched:
                self.watched, self.stood_in, states = table, set(), [table.now]
                table.subscribe(lambda table=table, states=states: self.watch(table, states))

    def watch(self, table, states):
        before, states[0] = states[0], table.now
        try:
            self.check(before, table)
        except Exception as fault:
            self.faults.append(fault)
        self.changed.set()

    def check(self, before, table):
        now, match = table.now, table.now.match
        earlier = before.match.rounds if before.rematches == now.rematches else ()
        if len(match.rounds) > len(earlier):
            self.check_deal(now)
        if len(match.rounds) >= max(len(earlier), 1):
            self.check_moves(
                now, len(earlier[-1].moves) if len(earlier) == len(match.rounds) else 0
            )
        if now.match_id is None or not match.rounds:
            return
        totals = self.totals.setdefault(now.match_id, Counter())
        if match.finished_rounds > sum(each.payoffs is not None for each in earlier):
            assert not match.left, "an unfinished round counts"
            has_people = any(player.person for player in match.dealt_to)
            is_held = any(seat.person for seat in before.seats)
            assert is_held or not has_people, "an unfinished round counts"
            for player, payoff in zip(match.dealt_to, match.rounds[-1].payoffs, strict=True):
                totals[player.person] += 0 if match.pays_prizes else payoff
        if match.pays_prizes and match.over:
            totals.clear()
            for player, result in zip(match.players_of(0), match.standings, strict=True):
                assert result >= -match.setup.rules.buy_in, "more than a buy-in is lost"
                totals[player.person] += result
        self.check_scene(table.scene(self.copy.host.viewer), now, totals)

    def check_deal(self, now):
        match, there = now.match, {p.id for p in self.phones.values() if self.is_there(p)}
        for seat, player in enumerate(match.dealt_to if match.allows_sitting_out else ()):
            if player.person and match.was_dealt_in(match.rounds[-1], seat):
                assert player.person in there | self.ready | self.stood_in, "an unasked ante"
        self.ready = set()

    def check_moves(self, now, first):
        match, played = now.match, now.match.rounds[-1]
        states = match.states(-1) if len(played.moves) > first else ()
        for number, move in enumerate(played.moves[first:], first):
            state, after = states[number : number + 2]
            if (person := match.dealt_to[state.turn].person) is None:
                continue
            is_stake = str(move).startswith(("bet", "call", "raise"))
            if number in played.automatic:
                assert not is_stake or person in self.stood_in, "an unasked bet"
                assert getattr(after, "careless", None) is None, "a fed winner"
            elif person != self.moving:
                trick = now.id, now.deal, sum(isinstance(e, TrickWon | Began) for e in state.events)
                assert (person, trick) in self.in_advance, "a move that nobody chose is unmarked"
                assert not is_stake

    def check_scene(self, scene, now, totals):
        if not scene.has_betting:
            for seat, player in zip(scene.seats, now.match.setup.players, strict=True):
                if player.person:
                    assert int(seat.score.split()[0]) == totals[player.person], "the table differs"
        if scene.over:
            rows = ((scene.player_of(row), row.change) for row in scene.board.rows)
            self.final_screens[now.match_id] = {
                who.name: int(
                    (change.text if change else "0") if scene.has_betting else who.score[:-6]
                )
                for who, change in rows
            }

    # Afterwards.

    def check_results(self):
        store = self.copy.store
        self.copy.room.end_evening().result()
        if self.faults:
            raise self.faults[0]
        assert self.copy.told == []
        results = [each for it in store.evenings() for each in store.results(evening=it.id)]
        assert {each.match for each in results} <= self.totals.keys()
        for match, totals in self.totals.items():
            games = standings([each for each in results if each.match == match]).values()
            standing = {t.player.person: t.payoff for game in games for t in game.totals}
            entrants = store.summary(match).entrants if standing else ()
            history = {each.player.person: each.score for each in entrants}
            for name, phone in self.phones.items():
                shown = self.final_screens.get(match, {}).get(name, 0)
                found = (shown, history.get(phone.id, 0), standing.get(phone.id, 0))
                assert found == (totals[phone.id],) * 3, "the results differ"


def act_out(steps, seed, home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDNIGHT_HOME", str(home))
        with closing(Copy()) as copy:
            evening = Evening(copy, seed)
            for deed, name, number in steps:
                evening.act(deed, name, number)
            evening.check_results()


@settings(max_examples=20, phases=[Phase.generate])
@given(st.lists(STEPS, min_size=40, max_size=80), st.integers(0, 10**6))
def test_whatever_people_do_the_results_are_their_own_and_agree(tmp_path_factory, steps, seed):
    act_out(steps, seed, tmp_path_factory.mktemp("home"))


def bet_for_them(table, seat):
    table.change_seat(seat, stood_in=True)


FAULTS = {
    "an unasked bet": (absence, "play_on_without", bet_for_them),
    "an unasked ante": (absence, "leave_out", lambda table, seats: None),
    "an unfinished round counts": (Match, "has_wallet_at_stake", True),
    "nobody chose is unmarked": (Match, "played_unasked", Match.played),
    "the results differ": (ending, "end_match", lambda table: None),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_it_notices_a_table_that_breaks_the_rule(tmp_path_factory, monkeypatch, fault):
    monkeypatch.setattr(*FAULTS[fault])
    deeds = list(Counter(DEEDS).elements())
    for seed in range(100):
        rng = random.Random(seed)
        steps = [(rng.choice(deeds), rng.choice(NAMES), rng.randrange(999)) for _ in range(60)]
        try:
            act_out(steps, seed, tmp_path_factory.mktemp("home"))
        except AssertionError as error:
            if fault in str(error):
                return
    pytest.fail("it went unnoticed")

import pytest

from cardnight import draw
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.games.draw import DRAW as POKER
from cardnight.refusal import Reason
from cardnight.store.errors import OpenHere
from cardnight.store.history import Wallet
from cardnight.table import Person, Player
from cardnight.table.seats import read_seats
from cardnight.table.view import view_of
from tests.store.playing import (
    BIGTWO,
    DRAW,
    id_of,
    move,
    passive,
    played,
    put_away,
    resume,
    setup_of,
    start,
    statistics_of,
    wallets,
)
from tests.tables import play_round, refusal_of, setup_for

FOX = Player("Fox", 1, "normal")


def facing_a_raise(store, rival="you"):
    """Ann has put in 110 and her rival 310, and it is her turn."""
    table = start(store, setup_of(DRAW, "you", rival))
    table.deal()
    table.play(0, "bet 100")
    table.play(1, "raise 300")
    return table


def test_only_people_at_this_machine_have_profiles(store):
    played(store, DRAW, "you", "guest", "normal", "you")
    assert list(wallets(store)) == ["Ann", "Di"]


def test_a_wallet_comes_to_the_next_table_whatever_the_case_of_the_name(store, launch):
    chips = view_of(played(store, DRAW).match, 0).scores[0]
    store.close()
    table = start(launch(), setup_for(DRAW, (FOX, Player("ANN"))))
    assert chips != 1000
    assert table.match.scores == (1000, chips)


def test_a_person_named_on_the_command_line_keeps_their_avatar(store):
    store.remember_setup(store.me(), setup_for(BIGTWO, (Player("Ann", 0), FOX)))
    players = read_seats("normal,you:Ann", BIG_TWO, store.profiles())
    start(store, setup_for(BIGTWO, players))
    assert store.profile_named("Ann").avatar == 0 != players[0].avatar


@pytest.mark.parametrize("name", ["'); DROP TABLE x;--", "<b>[red]{0}%s", "王小明", "12"])
def test_a_name_stays_text(store, name):
    play_round(start(store, setup_for(DRAW, (Player(name), FOX))), passive)
    assert statistics_of(store, name).person.name == name
    assert store.history()[0].players[0].name == name


def test_quitting_in_mid_hand_leaves_the_chips_in_the_pot(store, launch):
    facing_a_raise(store)
    store.close()
    later = launch()
    table = resume(later)
    assert table.match.state.view(0).stacks == (890, 690)
    table.play(0, "fold")
    assert wallets(later) == {"Ann": 890, "Bo": 1110}


@pytest.mark.parametrize("quits", [True, False])
def test_a_new_table_does_not_escape_a_losing_hand(store, launch, told, quits):
    old = facing_a_raise(store, "normal")
    with pytest.raises(OpenHere) as refused:
        store.begin(setup_of(DRAW))
    store.release(refused.value.key)
    if quits:
        store.close()
        store = launch()
    assert view_of(start(store, setup_of(DRAW)).match, 0).scores == (890, 1000)
    assert wallets(store) == {"Ann": 890}
    assert store.summary(old.id).finished
    (news,) = told
    assert news.endswith("match 1 was played out by checking or folding: Ann -110.")


def test_deleting_the_match_does_not_escape_a_losing_hand(store):
    table = facing_a_raise(store, "normal")
    with pytest.raises(OpenHere, match="Match 1 is being played"):
        store.delete(table.id)
    table.close()
    store.delete(table.id)
    assert wallets(store) == {"Ann": 890}


def test_big_two_and_other_peoples_tables_leave_a_poker_hand_alone(store):
    table = facing_a_raise(store)
    played(store, BIGTWO)
    start(store, setup_for(DRAW, (Player("Cy"), FOX)))
    table.play(0, "call")
    assert not store.summary(table.id).finished


def test_a_new_wallet_is_counted_even_when_taken_at_the_next_table(store):
    table = put_away(store, draw.Rules(ante=1000), "you", "you")
    (loser,) = table.match.broke
    person = table.setup.players[loser]
    assert wallets(store)[person.name] == 0
    table = start(store, setup_for(DRAW, (person, FOX)))
    table.take_chips(0)
    table.close()
    assert store.wallet(person.person) == Wallet(1000, new_wallets=1)
    assert [point.chips for point in statistics_of(store, person.name).wallet_history] == [
        1000,
        0,
        1000,
    ]


def test_an_undone_hand_is_left_out_of_the_wallet_and_statistics_even_after_a_resume(store):
    table = start(store, setup_of(DRAW))
    table.deal()
    move(table)
    table.undo()
    table.close()
    table = resume(store)
    play_round(table, passive)
    assert any(view_of(table.match, 0).round.payoffs)
    assert wallets(store) == {"Ann": 1000}
    assert statistics_of(store).of(POKER).overall is None
    play_round(table, passive)
    assert wallets(store) == {"Ann": 1000 + view_of(table.match, 0).round.payoffs[0]}


def test_a_deleted_profile_starts_afresh_and_voids_a_hand_with_others(store):
    table = facing_a_raise(store)
    table.play(0, "fold")
    table.deal()
    table.close()
    store.remember_setup(store.me(), table.setup)
    store.delete_person(id_of(store, " ann "))
    assert wallets(store) == {"Bo": 1110}
    assert (store.me().name, store.last_setup(store.me(), POKER)) == ("Bo", None)
    assert store.load(1).setup.players[0].person is None
    assert store.count() == 1
    assert view_of(start(store, setup_of(DRAW)).match, 0).scores == (1000, 1000)
    assert statistics_of(store).of(POKER).overall is None


def test_the_first_player_is_saved_only_once_they_play_and_keeps_their_id(store, launch):
    me = store.me()
    assert (me.name, store.profiles(), launch().me()) == ("Player", [], me)
    assert store.statistics(id := me.id).of(POKER).overall is None
    store.begin(setup_for(DRAW, (Player("Player"), FOX)))
    assert store.profiles() == [store.person(id)] == [me]


def test_the_screen_passes_to_whoever_is_set_up_in_place_of_its_person(store):
    store.remember_setup(store.me(), setup_of(BIGTWO, "you", "you", "guest", "easy"))
    store.remember_setup(store.me(), setup_for(DRAW, (Player("王", 4), Player("BO", 9))))
    assert [(p.name, p.avatar) for p in store.profiles()] == [("王", 4), ("BO", 9), ("Ann", 0)]
    assert store.me().name == "王"
    assert [p.name for p in store.usual_setup(store.me(), BIG_TWO).players] == [
        "王",
        "BO",
        "Cy",
        "Di",
    ]
    store.choose_me(store.profile_named("ann"))
    played(store, BIGTWO, "normal", "you")
    assert store.me().name == "Ann"


def test_a_new_name_keeps_the_wallet_and_the_old_name_inherits_nothing(store):
    chips, ann = put_away(store, DRAW).match.scores[0], id_of(store)
    store.save_person(Person(ann, "Anne", 2, is_profile=True))
    played(store, BIGTWO)
    assert wallets(store) == {"Anne": chips, "Ann": 1000}
    assert [summary.id for summary in store.history(person=ann)] == [1]


def test_one_profile_cannot_sit_twice_under_names_that_look_alike(store):
    played(store, BIGTWO)
    twice = setup_for(BIGTWO, (Player("Ann"), Player("A\u200bnn")))
    assert refusal_of(store.begin, twice) is Reason.REPEATED_NAME


def test_a_rematch_takes_the_wallets_of_the_finished_match(store):
    table = played(store, DRAW)
    table.leave()
    assert table.rematch().match.scores[0] == table.match.scores[0] != 1000


def test_a_buy_in_leaves_wallets_and_their_tables_alone(store):
    own = played(store, DRAW)
    wallet = wallets(store)["Ann"]
    bought = played(store, draw.Rules(buy_in=200), "you", "always-call", rounds=0)
    assert bought.match.scores == (200, 200)
    while not bought.match.chips_on_offer(0):
        play_round(bought, passive)
    bought.take_chips(0)
    assert store.wallet(id_of(store)) == Wallet(wallet)
    assert store.summary(own.id).resumable
    own.close()
    start(store, setup_of(DRAW))
    assert store.summary(bought.id).resumable
    assert store.load(bought.id).standings == bought.match.standings

import pytest

from cardnight import draw
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.games.draw import DRAW as POKER
from cardnight.store.settings import regulars, remember_setup
from cardnight.table import Player
from cardnight.table.seats import read_seats
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.store.playing import BIGTWO, DRAW, move, passive, played, setup_of
from tests.tables import play_round, setup_for

FOX = Player("Fox", 1, "normal")


def wallets(store):
    return {profile.name: profile.wallet for profile in store.profiles()}


def facing_a_raise(store):
    """Ann has put in 110 and Bo 310, and it is her turn."""
    table = store.start(setup_of(DRAW, "you", "you"))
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
    table = launch().start(setup_for(DRAW, (FOX, Player("ANN"))))
    assert chips != 1000
    assert table.match.scores == (1000, chips)


def test_a_person_named_on_the_command_line_keeps_their_avatar(store):
    remember_setup(setup_for(BIGTWO, (Player("Ann", 0), FOX)))
    players = read_seats("normal,you:Ann", BIG_TWO, regulars())
    store.start(setup_for(BIGTWO, players))
    assert store.profile("Ann").avatar == 0 != players[0].avatar


@pytest.mark.parametrize("name", ["'); DROP TABLE x;--", "<b>[red]{0}%s", "王小明", "12"])
def test_a_name_stays_text(store, name):
    play_round(store.start(setup_for(DRAW, (Player(name), FOX))), passive)
    assert store.statistics(name).profile.name == name
    assert store.history()[0].players[0].name == name


def test_quitting_in_mid_hand_leaves_the_chips_in_the_pot(store, launch):
    facing_a_raise(store)
    store.close()
    later = launch()
    table = later.resume()
    assert table.match.state.view(0).stacks == (890, 690)
    table.play(0, "fold")
    assert wallets(later) == {"Ann": 890, "Bo": 1110}


@pytest.mark.parametrize("quits", [True, False])
def test_a_new_table_does_not_escape_a_losing_hand(store, launch, told, quits):
    old = facing_a_raise(store)
    if quits:
        store.close()
        store = launch()
    assert view_of(store.start(setup_of(DRAW)).match, 0).scores == (890, 1000)
    assert wallets(store) == {"Ann": 890, "Bo": 1110}
    assert store.summary(old.id).finished
    (news,) = told
    assert news.endswith("match 1 was played out by checking or folding: Ann -110 and Bo +110.")


def test_deleting_the_match_does_not_escape_a_losing_hand(store):
    store.delete(facing_a_raise(store).id)
    assert wallets(store) == {"Ann": 890, "Bo": 1110}


def test_big_two_and_other_peoples_tables_leave_a_poker_hand_alone(store):
    table = facing_a_raise(store)
    played(store, BIGTWO)
    store.start(setup_for(DRAW, (Player("Cy"), FOX)))
    table.play(0, "call")
    assert not store.summary(table.id).finished


def test_a_new_wallet_is_counted_even_when_taken_at_the_next_table(store):
    table = played(store, draw.Rules(ante=1000), "you", "you")
    (loser,) = table.match.broke
    person = table.setup.players[loser]
    assert store.profile(person.name).wallet == 0
    table = store.start(setup_for(DRAW, (person, FOX)))
    table.take_chips(0)
    table.close()
    profile = store.profile(person.name)
    assert (profile.wallet, profile.new_wallets) == (1000, 1)
    assert [point.chips for point in store.statistics(person.name).wallet] == [1000, 0, 1000]


def test_an_undone_hand_is_left_out_of_the_wallet_and_statistics_even_after_a_resume(store):
    table = store.start(setup_of(DRAW))
    table.deal()
    move(table)
    table.undo()
    table = store.resume()
    play_round(table, passive)
    assert any(view_of(table.match, 0).round.payoffs)
    assert wallets(store) == {"Ann": 1000}
    assert store.statistics("Ann").of(POKER).overall is None
    play_round(table, passive)
    assert wallets(store) == {"Ann": 1000 + view_of(table.match, 0).round.payoffs[0]}


def test_a_deleted_profile_starts_afresh_and_settles_with_the_others(store):
    table = facing_a_raise(store)
    remember_setup(table.setup)
    store.delete_profile(" ann ")
    assert wallets(store) == {"Bo": 1110}
    assert [person.name for person in regulars()] == ["Bo"]
    assert store.count() == 1
    assert view_of(store.start(setup_of(DRAW)).match, 0).scores == (1000, 1000)
    assert store.statistics("Ann").of(POKER).overall is None


def test_an_unknown_profile_is_named(store):
    for action in (store.statistics, store.delete_profile):
        with pytest.raises(Problem, match='no profile called "Zed"'):
            action("Zed")


def test_a_buy_in_leaves_wallets_and_their_tables_alone(store):
    own = played(store, DRAW)
    wallet = store.profile("Ann").wallet
    bought = played(store, draw.Rules(buy_in=200), "you", "always-call", rounds=0)
    assert bought.match.scores == (200, 200)
    while not bought.match.chips_on_offer(0):
        play_round(bought, passive)
    bought.take_chips(0)
    assert (store.profile("Ann").wallet, store.profile("Ann").new_wallets) == (wallet, 0)
    assert not own.closed
    store.start(setup_of(DRAW))
    assert store.summary(bought.id).resumable
    assert store.load(bought.id).standings == bought.match.standings

"""Ending a game or an evening from its page, and what each phone is then told."""

from cardnight.live import state
from cardnight.scene import commands, routes
from tests.apps import do, edit, go, offers, play_round, press, simple_move, until
from tests.pages.reading import club_with, start_for_friends, table_of


def hears(client, words):
    return until(client, lambda screen: any(words in notice.text for notice in screen.notices))


def poker_for(client, *names):
    first, *others = phones = club_with(client, *names)
    table = start_for_friends(first, seats=len(names))
    for phone in others:
        go(phone, routes.AtTable(table))
        do(phone, commands.Sit())
    for phone in phones:
        press(phone, "I am ready")
    until(first, lambda screen: screen.scene.number)
    return phones


def test_the_fifth_player_is_told_that_big_two_has_no_seat_for_them(client, monkeypatch):
    monkeypatch.setattr(state, "SECONDS_BETWEEN_ROUNDS", 0.01)
    ann, *_others, ed = phones = poker_for(client, "Ann", "Bo", "Cy", "Di", "Ed")
    old = table_of(ann)
    press(ann, "Change the game")
    edit(ann, "game", "Big Two")
    assert press(ann, "After this round").scene.title == "Hand 1 (last)"
    while old.now.match.turn is not None:
        scene = (phone := phones[old.now.match.turn]).screen().scene
        do(phone, commands.Play(simple_move(scene), scene.moment))
    hears(ed, "no seat for you")
    scene = until(ed, lambda screen: screen.scene.game == "Big Two").scene
    assert (scene.seat, ann.screen().notices) == (None, ())


def test_the_host_ends_the_evening_after_the_round_calls_that_off_and_ends_it_now(client):
    ann, bo = poker_for(client, "Ann", "Bo")
    go(client, routes.People())
    press(client, "After this round")
    assert ann.screen().scene.notices[-1].text == "The evening ends after this round."
    go(client, routes.People())
    press(client, "Call off the ending")
    go(bo, routes.Train())
    press(client, "Now")
    for phone in (ann, bo):
        hears(phone, "The host has ended the evening.")
        hears(phone, "The unfinished round is void")
    assert client.store.evenings() == []


def test_a_guest_in_a_lesson_is_dealt_no_ante_and_hears_of_it_on_their_return(client):
    ann, bo, cy = phones = poker_for(client, "Ann", "Bo", "Cy")
    play_round(*phones)
    go(cy, routes.Train("draw"))
    do(ann, commands.DealNow(ann.screen().scene.moment))
    assert table_of(bo).now.match.rounds[-1].absent == {2}
    do(cy, commands.ToTable())
    hears(cy, "While you were away, you sat out 1 hand.")
    assert "I am back" in offers(cy)

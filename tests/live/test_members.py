"""Joining, changing phones, second screens, and being removed."""

import pytest

from cardnight import bigtwo, draw
from cardnight.live import claim_offer, members
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.words import Problem
from tests.live.rooms import Screen, play_out, poker_for
from tests.tables import refusal_of


def claim(club, person):
    """A nameless phone that has asked to be that person."""
    phone = club.phone()
    club.room.claim(phone.viewer.token, person).result()
    return phone


def paired(club, person):
    code = club.room.pairing_code(person).result()
    club.room.redeem(code, f"token for {code}").result()
    return club.phone(token=f"token for {code}")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Owl", Reason.NAME_IS_A_BOTS),
        (" ", Reason.BAD_NAME),
        ("ANN", Reason.REPEATED_NAME),
        ("A\u200bnn", Reason.REPEATED_NAME),
    ],
)
def test_a_name_that_could_be_mistaken_is_refused(club, name, reason):
    club.phone("Ann")
    assert refusal_of(club.phone, name) is reason


def test_a_second_tap_joins_nobody_else(club):
    first, second = (club.room.join("token", "Ann", 1) for _tap in range(2))
    assert (first.result() == second.result(), len(club.club.people)) == (True, 1)


def test_the_nameless_watch_a_single_table_but_none_of_the_clubs(copy, seat):
    host = seat(draw.Rules(), "you", "guest")
    stranger = copy.phone()
    assert (stranger.offered(), host.scene().watchers) == (["Take a seat"], "1 watcher")
    assert refusal_of(stranger.do, commands.Sit()) is Reason.NAME_NEEDED
    copy.room.open_club()
    ann, _bo = poker_for(copy, "Ann", "Bo")
    assert refusal_of(stranger.go, ann.table.id) is Reason.NO_SUCH_TABLE


def test_a_new_name_shows_at_the_table_and_keeps_the_seat_and_the_chips(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    wallet = play_out(ann, bo).seats[0].wallet
    assert refusal_of(club.room.rename(ann.viewer.person, "bo", 1).result) is Reason.REPEATED_NAME
    club.room.rename(ann.viewer.person, "Anna", 1).result()
    assert (bo.scene().seats[0].name, ann.scene().seats[0].wallet) == ("Anna", wallet)
    assert club.room.person_with_token(ann.viewer.token).name == "Anna"


@pytest.mark.parametrize("by_the_host", [False, True])
def test_somebody_who_changes_phone_stays_the_same_person(club, by_the_host):
    old, bo = poker_for(club, "Ann", "Bo")
    cards, token = old.scene().hand.cards, claim(club, old.id).viewer.token
    question = claim_offer(*club.club.claims_for(old.viewer, old.now), club.club)
    yes = question.choices[-1].command
    club.room.answer_claim(bo.viewer, yes.claim, True).result()
    assert (question.label, club.room.person_with_token(token)) == ("Is this Ann?", None)
    club.room.answer_claim((club.host if by_the_host else old).viewer, yes.claim, True).result()
    assert club.phone(token=token).scene().hand.cards == cards
    assert (club.room.person_with_token(old.viewer.token), club.club.claims) == (None, ())
    assert refusal_of(old.play) is Reason.NO_SUCH_TABLE


def test_a_claim_can_be_refused_and_one_left_behind_locks_nobody_out(club):
    ann = club.phone("Ann")
    first = claim(club, ann.id)
    first.change(connected=False)
    second = claim(club, ann.id)
    stale, own = club.club.claims
    for request, wanted in ((stale, False), (stale, True), (own, True)):
        club.room.answer_claim(ann.viewer, request.id, wanted).result()
    known = [club.room.person_with_token(each.viewer.token) for each in (ann, first, second)]
    assert known == [None, None, ann.viewer.person]


def test_a_code_puts_one_person_on_two_screens_once(club, monkeypatch):
    ann, bo = poker_for(club, "Ann", "Bo")
    second = paired(club, ann.viewer.person)
    assert (second.scene().hand, bo.scene().watchers) == (ann.scene().hand, "")
    ann.change(connected=False)
    assert (bo.scene().seats[0].attendance, club.club.is_here(ann.id)) == ("Joined", True)
    second.play()
    assert club.room.person_with_token(ann.viewer.token).id == ann.id
    monkeypatch.setattr(members, "MINUTES_OF_A_PAIRING_CODE", -1)
    lapsed = club.room.pairing_code(ann.viewer.person).result()
    for code in (second.viewer.token.removeprefix("token for "), lapsed, ""):
        with pytest.raises(Problem, match="used or has run out"):
            club.room.redeem(code, "another").result()


def test_only_a_code_makes_a_phone_a_profile_and_it_sees_that_seat_alone(club, seat):
    host = seat(bigtwo.Rules(), "you", "you")
    ann = club.store.profile_named("Ann")
    phone = paired(club, ann).go(host.table.id)
    with pytest.raises(Problem, match="name is taken"):
        claim(club, ann.id)
    assert (phone.scene().seat, phone.scene().curtain, host.scene().seat) == (0, None, None)
    assert refusal_of(phone.do, commands.Reveal(phone.now.moment)) is Reason.NO_SEAT
    club.room.delete_profile(ann.id)
    assert (club.room.person_with_token(phone.viewer.token), club.club.people) == (None, {})


def test_the_host_removes_a_guest_and_renews_the_link(club, launch):
    ann, bo = poker_for(club, "Ann", "Bo")
    link, code = club.room.link, club.room.pairing_code(bo.viewer.person).result()
    club.room.remove(bo.id).result()
    club.room.renew_link().result()
    assert (ann.scene().seats[1].kind, club.room.link != link) == ("Open seat", True)
    assert club.room.redeem(code, "token").exception()
    assert refusal_of(Screen(club.room, person=bo.viewer.person).go, ann.table.id)
    club = launch()
    club.room.open_club()
    assert (list(club.club.people), club.room.person_with_token(bo.viewer.token)) == (
        [ann.id],
        None,
    )

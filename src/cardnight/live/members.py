"""How people come into a club, change phones and are removed. It runs on the room's thread."""

import secrets
import time
from math import inf

from cardnight.live import seating
from cardnight.live.club import Club, new_token
from cardnight.live.club_state import Claim
from cardnight.live.viewer import Viewer
from cardnight.refusal import Reason, Refused
from cardnight.table import Person, clean_name
from cardnight.table.people import new_id
from cardnight.table.seats import is_made_up
from cardnight.words import Problem, _

MINUTES_OF_A_PAIRING_CODE = 10
MAX_PHONES = 10  # of one person


def admit(club: Club, person: Person) -> None:
    """At a single table, a new member also takes a seat if there is one."""
    club.end_stale_evening()
    if person.id in club.state.people:
        return
    club.add_member(person)
    for table in club.tables if club.state.saved.single else ():
        if seating.seat_for(table.state, person) is not None:
            club.sit(table, person)


def join(club: Club, token: str, name: str, avatar: int) -> Person:
    """A second tap finds the person that the first one made."""
    club.saver.save()
    person = club.saver.person_with_token(token)
    if person is None:
        person = checked(club, Person(new_id(), name, avatar))
        if club.state.reach.is_shared:
            _ask(club, token, person)
            return person
    admit(club, person)
    _give_token(club, token, person)
    return person


def checked(club: Club | None, person: Person) -> Person:
    """With a tidy name that no other member seems to have. Raises `Refused` otherwise."""
    name = clean_name(person.name)
    if is_made_up(name) and not person.is_profile:
        raise Refused(Reason.NAME_IS_A_BOTS, name=name)
    namesake = club and club.state.member_named(name)
    is_unchanged = (
        club and person.id in club.state.people and club.state.people[person.id].name == name
    )
    if namesake and namesake.id != person.id and not (is_unchanged or person.is_profile):
        raise Refused(Reason.REPEATED_NAME, name=name)
    person = Person(person.id, name, person.avatar, person.is_profile)
    person.as_player()  # which checks the avatar
    return person


def remove(club: Club, person: int) -> None:
    club.leave(person)
    club.set_members({id: each for id, each in club.state.people.items() if id != person})
    _forget_requests(club, person)


def claim(club: Club, token: str, person_id: int, replaces: bool) -> None:
    """The phone with that token asks to be that member. Other phones may be asking too."""
    person = club.state.people.get(person_id)
    if person is None or person.is_profile:
        raise Problem(_("That name is taken. Choose another."))
    _ask(club, token, person, replaces)


def _ask(club: Club, token: str, person: Person, replaces: bool = False) -> None:
    asked = club.state.claim_by(token)
    if asked and asked.person.id == person.id:
        return
    drop_claim(club, token)
    claims = club.state.claims
    number = secrets.choice(sorted(set(range(100, 1000)) - {each.number for each in claims}))
    club.change(claims=(*claims, Claim(new_id(), person, token, number, replaces)))


def note_asker(club: Club, token: str, is_away: bool) -> None:
    if asked := club.state.claim_by(token):
        noted = asked._replace(is_away=is_away)
        club.change(claims=tuple(noted if each is asked else each for each in club.state.claims))


def drop_claim(club: Club, token: str) -> None:
    if club.state.claim_by(token):
        club.change(claims=tuple(each for each in club.state.claims if each.token != token))


def answer_claim(club: Club, viewer: Viewer, claim_id: int, wanted: bool) -> None:
    """A second answer does nothing."""
    table = club.table_of(viewer.identity)
    claim = next((each for each in club.state.claims if each.id == claim_id), None)
    if claim is None:
        return
    if claim not in club.state.claims_for(viewer, table.state if table else None):
        if table and table.state.may_run(viewer) and claim.person.id in table.state.places:
            raise Problem(_("You can answer that once this round is over."))
        return
    drop_claim(club, claim.token)
    if not wanted:
        return
    if claim.person.id in club.state.people:
        _forget_requests(club, claim.person.id)
        if claim.replaces or _has_too_many_phones(club, claim.person):
            club.saver.sign_out(claim.person.id, "moved")
    else:
        admit(club, checked(club, claim.person))  # the name may have been taken since
    _give_token(club, claim.token, claim.person)


def pairing_code(club: Club, person: Person) -> str:
    """It takes the place of any earlier one of theirs."""
    _drop_codes(club, person.id)
    code = new_token()
    club.pairing_codes[code] = person, time.monotonic() + MINUTES_OF_A_PAIRING_CODE * 60
    return code


def redeem(club: Club, code: str, token: str) -> Person:
    """The person's other phones stay signed in, up to the limit.

    One phone counts anew at each site, so a refusal would stop a host's eleventh shared evening.
    """
    person, lapses = club.pairing_codes.pop(code, (None, 0.0))
    if code.isascii() and secrets.compare_digest(code, club.state.owner_code):
        person, lapses = club.saver.store.me(), inf
        club.change(owner_code=new_token())
    if person is None or time.monotonic() > lapses:
        raise Problem(_("That code has been used or has run out. Show a new one, and scan it."))
    person = club.saver.store.person(person.id) or person  # they may have been renamed since
    admit(club, person)
    if _has_too_many_phones(club, person):
        _forget_requests(club, person.id)
        club.saver.sign_out(person.id, "moved")
    _give_token(club, token, person)
    return person


def _has_too_many_phones(club: Club, person: Person) -> bool:
    return club.saver.store.token_count(person.id) >= MAX_PHONES


def _give_token(club: Club, token: str, person: Person) -> None:
    drop_claim(club, token)
    club.saver.changes.tokens[token] = person.id


def _forget_requests(club: Club, person: int) -> None:
    """Any way of becoming that person that has not been taken yet."""
    club.change(claims=tuple(each for each in club.state.claims if each.person.id != person))
    _drop_codes(club, person)


def _drop_codes(club: Club, person: int) -> None:
    codes = club.pairing_codes.items()
    club.pairing_codes = {code: kept for code, kept in codes if kept[0].id != person}

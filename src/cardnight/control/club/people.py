"""What people do in a club: come in, give a name, change phones, and go from table to table."""

from msgspec.structs import replace

from cardnight.control.club.live_club import LiveClub
from cardnight.control.club.plans import setup_of
from cardnight.control.club.state import MAX_PEOPLE, MAX_TABLES
from cardnight.control.guests import Visitor
from cardnight.control.kept import Customs, Kept
from cardnight.control.keys import new_token
from cardnight.refusal import Reason, Refused
from cardnight.scene import commands
from cardnight.table import GUEST, Player, clean_name, name_key
from cardnight.table.seats import is_made_up


def admit(live: LiveClub, claimant: Visitor, insisting: bool) -> Visitor:
    return _joined(live, live.now.guests.vetted(claimant), insisting)


def admit_host(live: LiveClub, language: str) -> Visitor:
    return _joined(live, Visitor("", live.now.register.host_token, language, is_host=True), True)


def see_out(live: LiveClub, visitor: Visitor) -> None:
    live.change(guests=live.now.guests.without(visitor))


def sit(live: LiveClub, visitor: Visitor, command: commands.Sit) -> None:
    """A name is given once. At a table, the visitor also takes a seat."""
    if live.now.person_of(visitor) is None:
        _give_name(live, visitor, Player(clean_name(command.name), command.avatar, GUEST))
    if live.now.person_of(visitor) and live.now.table_of(visitor.token):
        live.seat(visitor.token)


def go_to(live: LiveClub, visitor: Visitor, number: int, sitting: bool) -> None:
    if number not in live.now.tables:
        raise Refused(Reason.NO_SUCH_TABLE)
    if sitting and not live.now.tables[number].controller.now.vacancies:
        raise Refused(Reason.SEATS_TAKEN)
    live.move(visitor.token, number)
    if sitting:
        live.seat(visitor.token)


def table_to_end(live: LiveClub, visitor: Visitor) -> int:
    table = live.now.table_of(visitor.token)
    if table is None or not table.now.may_run(visitor):
        raise Refused(Reason.NOT_YOUR_TABLE)
    table.now.check_fair_to_fold(visitor, table.now.people)
    return live.now.register.whereabouts[visitor.token]


def start_table(live: LiveClub, visitor: Visitor, plan: commands.Plan, bringing_all: bool) -> None:
    """If the new game has too few seats for all who are brought, the last of them watch."""
    club = live.now
    company = [visitor.token] if club.person_of(visitor) else []
    old = table_to_end(live, visitor) if bringing_all else None
    customs = Customs(latecomers=not plan.alone, bot_level=plan.level)
    if old is not None:
        before = club.tables[old].controller.now
        company = sorted(before.tokens, key=lambda token: token != visitor.token)
        customs = replace(before.kept.customs, bot_level=plan.level)
    elif len(club.tables) >= MAX_TABLES:
        raise Refused(Reason.TOO_MANY_TABLES, limit=MAX_TABLES)
    if plan.alone and not company:
        raise Refused(Reason.NAME_NEEDED)
    setup = setup_of(plan, club, len(company))
    runner = None if club.register.host_only else visitor.token
    number = live.open_table(setup, Kept(customs, runner, clubs_own=True))
    moving = [token for token, at in club.register.whereabouts.items() if at == old]
    if old is not None:
        live.end_table(old)
    for token in (visitor.token, *moving):
        live.move(token, number)
    for token in company[: len(setup.players)]:
        live.seat(token)
    table = live.now.tables[number].controller
    if plan.alone:
        table.send(commands.DealNow(table.moment)).result()


def answer_claim(live: LiveClub, visitor: Visitor, person: int, wanted: bool) -> None:
    club = live.now
    if person not in club.claims_for(visitor):
        return  # somebody else has answered, or the phone has gone
    live.change(claims={n: by for n, by in club.claims.items() if n != person})
    if not wanted:
        return
    old, new = club.guests.keys.seats[person], club.claims[person].token
    if table := club.table_of(old):
        table.replace_token(old, new).result()
    if table is not club.table_of(new):  # the host can be watching without a name
        live.move(new, None)
    whereabouts = live.now.register.whereabouts.items()
    live.register(whereabouts={new if token == old else token: at for token, at in whereabouts})
    live.change_keys(seats=club.guests.keys.seats | {person: new})
    _sign_out(live, old)


def remove(live: LiveClub, person: int) -> None:
    club = live.now
    if (token := club.guests.keys.seats.get(person)) is None:
        return
    live.move(token, None)
    live.change_keys(seats={n: own for n, own in club.guests.keys.seats.items() if n != person})
    live.register(people={n: each for n, each in club.register.people.items() if n != person})
    _sign_out(live, token)


def renew_link(live: LiveClub) -> None:
    """Only those who have given a name stay to be told it."""
    live.change_keys(link=new_token())
    for visitor in live.now.guests.visitors:
        if live.now.person_of(visitor) is None:
            _sign_out(live, visitor.token)


def _joined(live: LiveClub, visitor: Visitor, insisting: bool) -> Visitor:
    live.freshen()
    live.change(guests=live.now.guests.joined_by(visitor, insisting))
    live.bring_in_visitors(insisting)
    return visitor


def _give_name(live: LiveClub, visitor: Visitor, person: Player) -> None:
    """One that is taken is a claim to be that person, on a new phone."""
    club, register = live.now, live.now.register
    if is_made_up(person.name):
        raise Refused(Reason.NAME_IS_A_BOTS, name=person.name)
    claims = {number: by for number, by in club.claims.items() if by is not visitor}
    for number, known in register.people.items():
        if name_key(known.name) == name_key(person.name):
            if claims.setdefault(number, visitor) is not visitor:
                raise Refused(Reason.REPEATED_NAME, name=person.name)
            live.change(claims=claims)
            return
    if len(register.people) >= MAX_PEOPLE:
        raise Refused(Reason.TOO_MANY_PEOPLE, limit=MAX_PEOPLE)
    number = register.people_ever + 1
    live.change(claims=claims)
    live.register(people=register.people | {number: person}, people_ever=number)
    live.change_keys(seats=club.guests.keys.seats | {number: visitor.token})


def _sign_out(live: LiveClub, token: str) -> None:
    for visitor in live.now.guests.visitors:
        if visitor.token == token and not visitor.is_host:
            see_out(live, visitor)

"""Poker's part of a scene: wallets, bets, pots, the draw and the showdown."""

from collections.abc import Iterator
from operator import itemgetter

from cardnight.art.sounds import Sound
from cardnight.cards import by_suit
from cardnight.draw.events import Acted, Began, Drew, Event, Phase, Posted, Stake, Won
from cardnight.draw.hands import telling_cards, value_of
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.games.draw import tournament, words
from cardnight.games.draw.controls import HAND, controls_of
from cardnight.games.draw.stakes import doubled
from cardnight.scene import Board, Cue, CueKind, Pot, Remark, Row, Scene, Seat, Tone
from cardnight.table import Entrant, TableView
from cardnight.table.scenes import marked_log, on_board, signed, your_turn
from cardnight.words import _, ngettext
from cardnight.words.cards import capitalised, card_label
from cardnight.words.language import remembered
from cardnight.words.numbers import chips, place_name


def stage(table: TableView[Rules, View], scene: Scene) -> None:
    view = table.round
    playing = view is not None and view.turn is not None
    scene.hand_size, scene.wallets = HAND, not (table.rules.buy_in or table.is_lone_round)
    usual = doubled(table.rules, tournament.doublings(table))
    antes_ride = not table.over and table.next_rules.ante > usual.ante
    _show_stakes(scene, table, antes_ride)
    wallets = list(table.scores)
    # Practice changes no wallet, but a lone round must not look as if nothing had happened.
    if view and (playing or table.is_lone_round):
        wallets = [view.stacks[n] if view.dealt_in[n] else own for n, own in enumerate(wallets)]
    for seat, wallet in zip(scene.seats, wallets, strict=True):
        seat.wallet, seat.score = wallet, chips(wallet)
    if scene.board:
        _fill_board(scene.board, table)
    if view is None:
        return
    scene.hand.by_suit, scene.hand.discarded = by_suit(view.hand, "shcd"), view.discarded
    scene.log = marked_log(words.log(view.events, table.names), table, Acted | Drew)
    scene.cues = _cues(view.events, None if playing else view.seat)
    for number, seat in enumerate(scene.seats):
        _fill_seat(seat, number, view)
    for number, cards in table.shown.items():
        scene.seats[number].cards, scene.seats[number].held = cards, HAND
        scene.log += (_showing(number, table),)
    if view.seat is not None and view.hand:
        scene.hand.name = _holding(view, view.seat)
    if not playing:
        scene.outcome = words.outcome(view, table.names)
        if antes_ride:
            told = _("The antes ride, so the next is {amount}.")
            scene.outcome += (told.format(amount=chips(table.next_rules.ante)),)
        if not table.over and usual.bet > view.rules.bet:
            scene.outcome += (_("The stakes go up from the next hand."),)
        scene.outcome += tuple(_showing(number, table) for number in table.shown)
        return
    scene.facts = (words.phase_name(view.phase), *scene.facts)
    scene.pots = _pots(view)
    scene.controls = controls_of(view)
    if scene.own_turn:
        scene.prompt = your_turn(words.task(view))


def to_beat(view: View) -> str:
    return _("{amount} to call").format(amount=chips(view.to_call)) if view.to_call else ""


def _show_stakes(scene: Scene, table: TableView[Rules, View], antes_ride: bool) -> None:
    """Stakes that change during a match are kept in view."""
    forced = words.forced_bets(table.next_rules) + (_("Antes ride"),) * antes_ride
    if table.rules.is_tournament:
        scene.highlights = (*forced * (not table.over), *tournament.progress(table))
    elif antes_ride:
        scene.highlights = forced
    else:
        scene.facts += forced
    scene.facts += words.other_stakes(table.next_rules)


def _showing(seat: int, table: TableView[Rules, View]) -> str:
    hand = words.hand_name(value_of(table.shown[seat]))
    return _("{name} chose to show: {hand}.").format(name=table.names[seat], hand=hand)


def _fill_seat(seat: Seat, number: int, view: View) -> None:
    seat.out, seat.button = view.folded[number], number == view.button
    seat.held, seat.drawn = 0 if seat.out else HAND, view.drew.get(number, 0)
    seat.bet = view.bets[number]
    seat.status, seat.dimmed = _status(view, number, seat.wallet), seat.out
    if view.turn is None:
        seat.won = sum(win.amount for win in view.wins if win.seat == number)
        if shown := view.shown.get(number):
            seat.cards, seat.lit = shown.cards, telling_cards(shown.cards) if seat.won else ()
            seat.dimmed = not seat.won
    elif view.phase is not Phase.FIRST_BETTING and not seat.out:
        drew = (event for event in view.events if isinstance(event, Drew) and event.seat == number)
        seat.badge = next(map(_drawing, drew), None)
    if view.turn is not None and number == view.opener and not (seat.badge or seat.out):
        seat.badge = Remark(_("Opener"), Tone.STRONG)


def _status(view: View, seat: int, wallet: int) -> Remark | None:
    if not view.dealt_in[seat]:
        return Remark(_("Sitting out") if wallet else _("Out of chips"), Tone.QUIET)
    if view.folded[seat]:
        return Remark(_("Folded"), Tone.QUIET)
    if view.turn is None and seat in view.shown:
        return _holding(view, seat)
    if view.thrown_in:
        return Remark(_("Thrown in"), Tone.QUIET)
    if view.turn in (seat, None):
        return None
    if not view.stacks[seat]:
        return Remark(_("All in"), Tone.BAD)
    for event in reversed(view.events):
        if isinstance(event, Began):
            break
        if isinstance(event, Acted) and event.seat == seat:
            return _deed(event)
    posted = (event for event in view.events if isinstance(event, Posted) and event.seat == seat)
    if view.phase is Phase.FIRST_BETTING and any(e.stake is Stake.LIVE_BLIND for e in posted):
        return Remark(_("Live blind"))
    return None


def _holding(view: View, seat: int) -> Remark:
    if seat not in view.shown:
        return Remark(capitalised(words.hand_name(value_of(view.hand))))
    name = words.hand_name_among(view.shown[seat].value, [s.value for s in view.shown.values()])
    won = any(win.seat == seat for win in view.wins)
    return Remark(capitalised(name), Tone.GOOD if won else Tone.PLAIN)


def _deed(event: Acted) -> Remark:
    return Remark(words.deed(event.move), Tone.STRONG if event.move.is_wager else Tone.PLAIN)


def _drawing(event: Drew) -> Remark:
    text = _("Drew {count}").format(count=event.count) if event.count else _("Stood pat")
    return Remark(f"{card_label(event.ace)} {text}" if event.ace else text, Tone.STRONG)


def _pots(view: View) -> tuple[Pot, ...]:
    """With blinds and no ante, the middle is empty until the first betting is over."""
    amounts = [pot.amount for pot in view.pots] or [0]
    pots = []
    for number, amount in enumerate(amounts):
        name = capitalised(words.pot_name(number, len(amounts)))
        label = f"{name} {chips(amount)}"
        if len(amounts) == 1 and view.pot > amount:
            label = _("{pot} ({total} with bets)").format(pot=label, total=chips(view.pot))
        pots.append(Pot(amount=amount, name=name, label=label))
    return tuple(pots)


@remembered
def _cues(events: tuple[Event, ...], viewer: int | None) -> tuple[Cue, ...]:
    return tuple(_each_cue(events, viewer))


def _each_cue(events: tuple[Event, ...], viewer: int | None) -> Iterator[Cue]:
    for event in events:
        match event:
            case Began(Phase.FIRST_BETTING):
                yield Cue(kind=CueKind.DEAL, sound=Sound.DEAL)
            case Posted(seat, _stake, amount):
                yield Cue(kind=CueKind.DEED, seat=seat, sound=Sound.CHIPS, amount=amount)
            case Acted(seat, _move, paid):
                sound, said = Sound.CHIPS if paid else Sound.PASS, _deed(event)
                yield Cue(kind=CueKind.DEED, seat=seat, sound=sound, amount=paid, remark=said)
            case Drew(seat, count):
                yield Cue(kind=CueKind.DRAW, seat=seat, sound=Sound.PLAY if count else Sound.PASS)
            case Won(seat, amount):
                # At a shared screen, any winner may be the one who is listening.
                sound = Sound.WIN if viewer in (seat, None) else Sound.CHIPS
                yield Cue(kind=CueKind.WIN, seat=seat, sound=sound, amount=amount)


def _fill_board(board: Board, table: TableView[Rules, View]) -> None:
    view = table.round
    if view is None:
        return
    ends_match = table.over and not table.is_lone_round
    board.optional = not ends_match
    merits = []
    for place, (row, entrant) in enumerate(zip(board.rows, on_board(table), strict=True), 1):
        seat = entrant.seat_in(table.number - 1)
        lines = [] if seat is None else list(_hand_lines(row, seat, view, table.scores[seat]))
        payoff, shown = (0, None) if seat is None else (view.payoffs[seat], view.shown.get(seat))
        if seat in table.shown:
            row.cards = table.shown[seat]
        merits.append(((payoff, shown.value if shown else ()), row))
        row.best, row.change = payoff > 0, signed(entrant.score if ends_match else payoff)
        if ends_match:
            lines = [*lines[:1], *_match_lines(entrant, place, table)]
        row.detail = "\n".join(filter(None, lines))
    if not ends_match:
        board.rows = tuple(row for _merit, row in sorted(merits, key=itemgetter(0), reverse=True))


def _hand_lines(row: Row, seat: int, view: View, wallet: int) -> Iterator[str]:
    wins = [win for win in view.wins if win.seat == seat]
    if shown := view.shown.get(seat):
        row.cards, row.lit = shown.cards, telling_cards(shown.cards) if wins else ()
    if status := _status(view, seat, wallet):
        yield status.text
    elif view.dealt_in[seat]:
        yield _("All the others folded.")
    for win in wins:
        if win.pots > 1 or win.split:
            yield f"{capitalised(words.pot_name(win.pot, win.pots))} {chips(win.amount)}"


def _match_lines(entrant: Entrant, place: int, table: TableView[Rules, View]) -> Iterator[str]:
    """A wallet alone does not show who won: some were brought, and some refilled."""
    taken = 0 if entrant.seat is None else table.new_wallets[entrant.seat]
    if table.pays_prizes:
        yield tournament.placing(entrant, table) if entrant.place else ""
    elif table.rules.is_tournament:
        yield place_name(place) if place <= len(table.players) else ""
    elif taken and table.rules.buy_in:
        yield ngettext("{count} top-up", "{count} top-ups", taken).format(count=taken)
    elif taken:
        yield ngettext("{count} new wallet", "{count} new wallets", taken).format(count=taken)

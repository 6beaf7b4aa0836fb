"""Between rounds: the waiting room, the scoreboard and the end of the match."""

from cardnight.table import Game, TableView
from cardnight.web.guests import Guest, Presence
from cardnight.web.room import awaited
from cardnight.web.scenes.parts import Action, Board, Line, Round, signed
from cardnight.words import _, listed, ngettext
from cardnight.words.table import verdict


def board_of(view: TableView, guests: tuple[Guest, ...], played: Round) -> Board:
    lines = list(enumerate(played.lines or [Line() for _player in view.players]))
    if view.over:
        title, detail = verdict(view), played.outcome
        if view.game is Game.DRAW:
            for seat, line in lines:
                line.detail = "\n".join(filter(None, (line.detail, *_takings(view, seat))))
        lines.sort(key=lambda line: -view.standings[line[0]])
    else:
        title, detail = played.outcome or _("Who is playing"), _aim(view)
        lines.sort(key=lambda line: not line[1].won)
    own = next((guest for guest in guests if guest.seat == view.seat), None)
    return Board(
        title=title,
        detail=detail,
        lines=lines,
        champions=view.winners,
        actions=[] if own is None else _actions(view, own),
    )


def _takings(view: TableView, seat: int) -> tuple[str, str]:
    """A wallet alone does not show who won: some were brought, and some refilled."""
    taken = view.new_wallets[seat]
    wallets = ngettext("{count} new wallet", "{count} new wallets", taken).format(count=taken)
    total = _("Match: {change}").format(change=signed(view.standings[seat]) or 0)
    return total, wallets if taken else ""


def _aim(view: TableView) -> str:
    if view.seat in view.broke:
        return _("You are out of chips.")
    target = getattr(view.rules, "target", None)
    return "" if target is None else _("First to {target} wins.").format(target=target)


def _actions(view: TableView, own: Guest) -> list[Action]:
    if own.seat in view.broke:
        wallet = _("Take a new wallet")
        sit_out = [Action(label=_("Sit out"), request="ready")] if view.can_deal else []
        leave = [Action(label=_("Leave table"), request="leave")]
        return [*(leave if own.ready else sit_out or leave), Action(label=wallet, request="wallet")]
    if own.ready:
        return []
    if view.over:
        label = _("Rematch")
    elif not view.number:
        label = _("I am ready")
    else:
        label = _("Next round") if view.game is Game.BIGTWO else _("Next hand")
    return [Action(label=label, request="ready")]


def waiting_for(view: TableView, guests: tuple[Guest, ...]) -> str:
    """What the next deal waits for, apart from the one who is asking."""
    missing = [guest for guest in awaited(view, guests) if guest.seat != view.seat]
    if vacant := sum(guest.presence is Presence.OPEN for guest in missing):
        more = ngettext("Waiting for {count} more guest", "Waiting for {count} more guests", vacant)
        return more.format(count=vacant)
    names = [guest.name for guest in missing]
    if not names and not view.can_deal:
        names = [view.names[seat] for seat in view.broke if seat != view.seat]
    if names:
        return _("Waiting for {name}").format(name=listed(names))
    return _("The host deals") if any(player.is_local for player in view.players) else ""

"""What stands over the felt between rounds: the scoreboard, the result and poker's welcome."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QProgressBar, QWidget

from cardnight import bigtwo, draw
from cardnight.bigtwo.scoring import Cause
from cardnight.cards import Cards, Rank
from cardnight.desktop.avatars import Avatars
from cardnight.desktop.felt.medal import Medal
from cardnight.desktop.felt.menus import Offer, buttons_for
from cardnight.desktop.felt.scene.things import CardLook, Mark
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    LabelRole,
    Panel,
    Part,
    centred,
    column,
    row,
)
from cardnight.table import TableView
from cardnight.words import _, listed, ngettext
from cardnight.games.bigtwo.words import narrate, penalty_sum
from cardnight.words.cards import card_name
from cardnight.words.numbers import chips
from cardnight.words.house_rules import rules_name
from cardnight.words.table import game_name, round_title, verdict

_CARD, _STEP, _STRIP = 36, 20, 272
_LONG_TITLE = 28


class Board(Panel):
    def __init__(self, view: TableView, menu: list[Offer], four_colour: bool) -> None:
        buttons = buttons_for(menu)
        self.main = buttons[-1]
        if isinstance(view.rules, bigtwo.Rules) and view.round is not None:
            detail = narrate(view.round.result, view.names)
            body = _scores(view, view.rules, four_colour)
        else:
            detail, body = _stakes(view), _wallets(view)
        title = round_title(view) if view.number else view.game.name
        title = verdict(view) if view.winners or (view.over and not view.practice) else title
        foot = row(STRETCH, *buttons, STRETCH)
        content = column(_heading(view, title, detail), Panel(body, "inset"), foot, gap=8)
        content.setContentsMargins(px(16), px(4 if view.winners else 14), px(16), px(14))
        super().__init__(content, "solid")
        self.setAccessibleName(f"{title} {detail}")
        self.setFixedWidth(px(704 if isinstance(view.rules, bigtwo.Rules) else 600))


class CardStrip(QWidget):
    """The cards that a loser was left with. Twos are lit where they doubled the penalty."""

    def __init__(self, cards: Cards, twos_count: bool, four_colour: bool) -> None:
        super().__init__()
        lit = [twos_count and card.rank is Rank.TWO for card in cards]
        self._looks = [
            CardLook(card, px(_CARD), four_colour, Mark.LIT if is_lit else Mark.NONE)
            for card, is_lit in zip(cards, lit, strict=True)
        ]
        self._pictures = [look.draw(self.devicePixelRatioF()) for look in self._looks]
        self.setAccessibleName(listed(map(card_name, cards)))
        self.setFixedSize(px(_STRIP), px(58))

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(px(_STEP), px(_STRIP - _CARD - 10) / max(1, len(self._looks) - 1))
        with QPainter(self) as painter:
            for number, picture in enumerate(self._pictures):
                top = (self.height() - picture.deviceIndependentSize().height()) // 2
                painter.drawPixmap(QPointF(round(number * step) - 4, top), picture)


def _heading(view: TableView, title: str, detail: str) -> QLayout:
    if len(view.winners) == 1:
        size: LabelRole = "title" if len(title) <= _LONG_TITLE else "heading"
        words = column(
            STRETCH,
            Label(title, size, wrap=True),
            Label(detail, "muted", wrap=True),
            STRETCH,
            gap=0,
        )
        heading = row(Medal(view.players[view.winners[0]].avatar), words, gap=12)
        heading.setStretch(1, 1)
        return heading
    lines = (
        Label(title, "heading" if view.winners else "title", True),
        Label(detail, "muted", True),
    )
    return column(*map(centred, lines), gap=0)


def _scores(view: TableView, rules: bigtwo.Rules, four_colour: bool) -> QLayout:
    owed = {penalty.seat: penalty for penalty in view.round.result.penalties}
    lines = []
    for seat in _best_first(view):
        penalty, payoff = owed.get(seat), view.round.payoffs[seat]
        left: Part
        if penalty is not None:
            left, sums = (
                CardStrip(penalty.cards, penalty.multiplier(Cause.TWOS) > 1, four_colour),
                penalty_sum(penalty),
            )
        else:
            terms = " + ".join(str(each.points) for each in owed.values())
            left, sums = (
                Label(_("Went out"), "section"),
                f"{terms} = {payoff}" if len(owed) > 1 else "",
            )
        change = f"{payoff:+}" if payoff > 0 or rules.losers_pay else ""
        progress = QProgressBar(textVisible=False, maximum=rules.target)
        progress.setValue(min(max(view.scores[seat], 0), rules.target))
        progress.setFixedWidth(px(64))
        progress.setAccessibleName(_("First to {points}").format(points=rules.target))
        score = column(centred(Label(f"{view.scores[seat]:,}", "figure")), progress, gap=0)
        lines.append([*_who(view, seat, sums), left, _change(change), score])
    return _grid(lines, 58)


def _wallets(view: TableView) -> QLayout:
    lines = []
    for seat in _best_first(view):
        taken, standing = view.new_wallets[seat], view.standings[seat]
        remark = ngettext("{count} new wallet", "{count} new wallets", taken).format(count=taken)
        wallet = Label(chips(view.scores[seat]), "figure")
        wallet.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        change = _change(f"{standing:+,}" if standing else "")
        lines.append([*_who(view, seat, remark if taken else ""), change, wallet])
    return _grid(lines, 46)


def _stakes(view: TableView) -> str:
    rules = view.rules
    facts = [rules_name(rules)]
    if isinstance(rules, draw.Rules):
        if rules.ante:
            facts.append(_("Ante {amount}").format(amount=chips(rules.ante)))
        if any(rules.blinds):
            facts.append(_("Blinds {amounts}").format(amounts=" / ".join(map(chips, rules.blinds))))
        facts.append(_("Least bet {amount}").format(amount=chips(rules.bet)))
    return "  ·  ".join(facts)


def _best_first(view: TableView) -> list[int]:
    return sorted(range(len(view.players)), key=lambda seat: -view.standings[seat])


def _who(view: TableView, seat: int, remark: str) -> list[Part]:
    player = view.players[seat]
    lines = [
        ElidedLabel(player.name, "strong"),
        *([Label(remark, "small", wrap=True)] if remark else []),
    ]
    return [Avatars([player.avatar], 40), column(STRETCH, *lines, STRETCH, gap=0)]


def _change(text: str) -> Label:
    return Label(text, "good" if text.startswith("+") else "danger")


def _grid(lines: list[list[Part]], height: int) -> QLayout:
    grid = QGridLayout()
    grid.setContentsMargins(px(12), px(6), px(14), px(6))
    grid.setHorizontalSpacing(px(12))
    grid.setVerticalSpacing(px(2))
    grid.setColumnStretch(1, 1)
    for number, line in enumerate(lines):
        grid.setRowMinimumHeight(number, px(height))
        for place, part in enumerate(line):
            grid.addLayout(row(part), number, place, Qt.AlignmentFlag.AlignVCenter)
    return grid

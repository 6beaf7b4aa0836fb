"""A scene is all that one seat is shown at one moment, already worded.

A face draws the parts that are there, and so knows no game. A move is always its text.
"""

from enum import StrEnum, auto
from itertools import accumulate, chain

from msgspec import Struct

from cardnight.art.sounds import Sound
from cardnight.cards import Cards, Suit
from cardnight.scene.commands import Command, Go
from cardnight.scene.routes import Route


class Part(Struct, omit_defaults=True):
    """It is filled in while its scene is made, and only read afterwards."""


class Tone(StrEnum):
    PLAIN = auto()
    QUIET = auto()  # out of play
    STRONG = auto()  # worth a look
    GOOD = auto()
    BAD = auto()  # a danger or a loss


class Remark(Struct, frozen=True, omit_defaults=True):
    text: str
    tone: Tone = Tone.PLAIN


class FileRequest(Part):
    title: str
    suffix: str  # `json`
    save_as: str = ""  # a name to suggest, if the file is to be written


class Clock(Part):
    """It counts down to the end of a turn, or to the next deal."""

    left: float  # seconds, as the scene was made
    whole: int
    warning: float = 0  # from so many seconds left
    paused: bool = False


class Offer(Part, tag="offer"):
    """A button that is no move."""

    label: str
    command: Command | None = None
    choices: tuple["Offer", ...] = ()  # it asks for one of these instead
    detail: str = ""  # what will come of it
    confirm: bool = False  # ask first, with `detail`
    chosen: bool | None = None  # of a switch, or of one of several choices
    main: bool = False  # it is gold. Among a scene's offers, the last always is.
    danger: bool = False  # it destroys something
    disabled: bool = False  # `detail` says why
    icon: str = ""  # one of `art.signs.SIGNS`
    icon_only: bool = False  # the label is for screen readers, and for faces without icons
    key: str = ""  # a letter that takes it in the terminal, whatever else is on the page
    file: FileRequest | None = None  # the face asks for a path, which is the `Press`'s value
    clock: Clock | None = None  # of a call to the table: the time that is left to answer it

    @property
    def route(self) -> Route | None:
        """Where it leads, if all that it does is go there."""
        return self.command.route if isinstance(self.command, Go) else None


class Presence(StrEnum):
    OPEN = auto()  # anybody with the link may take the seat
    HERE = auto()
    AWAY = auto()  # the seat is kept, but its page is not connected


class Seat(Part):
    name: str
    avatar: int
    score: str
    kind: str = ""  # who plays there: a bot's level, `Guest`, `Open seat`, `Away`
    turn: bool = False
    out: bool = False  # of the trick or the hand
    held: int = 0  # how many cards
    drawn: int = 0  # how many of those came in the draw
    cards: Cards = ()  # those that lie face up for this viewer
    lit: Cards = ()  # those of `cards` that won
    dimmed: bool = False  # `cards` were folded or beaten
    badge: Remark | None = None  # about its cards: `5 cards`, `Drew 3`
    status: Remark | None = None  # what it has done: `Passed`, `Raised`
    wallet: int = 0  # chips, as are the next two
    bet: int = 0
    won: int = 0
    button: bool = False
    presence: Presence | None = None  # of a guest's seat
    attendance: str = ""  # `presence` in words, with `ready` and any stand-in
    ready: bool = False
    reaction: str = ""  # what they have just said
    stood_in: bool = False


class Hand(Part):
    """The viewer's own cards."""

    cards: Cards = ()  # by rank
    by_suit: Cards = ()
    groups: tuple[Cards, ...] = ()  # as Arrange lays them out, if the game has that
    name: Remark | None = None  # what they make
    discarded: Cards = ()

    def in_order(self, order: str) -> Cards:
        """`order` is the setting: `rank` or `suit`."""
        return self.by_suit if order == "suit" else self.cards

    @property
    def grouped(self) -> Cards:
        return tuple(chain(*self.groups))

    @property
    def breaks(self) -> tuple[int, ...]:
        """The places in `grouped` at which another group begins."""
        return tuple(accumulate(map(len, self.groups[:-1])))


class Played(Part):
    seat: int
    cards: Cards
    name: str  # `pair of nines`
    bomb: bool = False


class Trick(Part):
    plays: tuple[Played, ...]  # the last is the one to beat
    caption: str  # who played what, or that the table is clear
    suits: tuple[Suit, ...] = ()  # from low to high
    suit_order: str = ""  # `♣ < ♦ < ♥ < ♠`


class Pot(Part):
    amount: int
    name: str  # `Side pot`
    label: str  # `Side pot 120`


class Tracker(Part):
    deck: Cards  # low to high, four to a rank
    gone: Cards


class Button(Part):
    label: str
    move: str
    key: str  # a letter
    refusal: str = ""  # why it cannot be played now
    confirm: bool = False  # it stakes everything, so its key only makes it the main button


class HintKind(Part):
    """The hints of one kind of combination, for a button that steps through them alone."""

    label: str  # `Straight`
    counted: str  # `Straight ×3`
    key: str  # a digit, which stays the same under one set of rules
    first: int  # its place among the hints
    count: int


class Picking(Part):
    """Cards may be picked, even before one's turn. A `Preview` says what they come to."""

    most: int
    too_many: str  # what to say to one more
    label: str  # of the button while none are picked
    verb: str = ""
    none: Button | None = None  # the move with no cards picked, if there is one
    mark: str = ""  # what a picked card is called; such cards are picked by number too
    hints: tuple[Cards, ...] | None = None  # the legal plays, lowest first, if the game has hints
    kinds: tuple[HintKind, ...] = ()
    unplayable: Cards = ()  # those in no legal play, on the viewer's turn

    def by_kind(self) -> list[tuple[HintKind, tuple[Cards, ...]]]:
        hints = self.hints or ()
        return [(kind, hints[kind.first : kind.first + kind.count]) for kind in self.kinds if hints]

    def move(self, cards: Cards) -> str:
        if self.none and not cards:
            return self.none.move
        return " ".join([self.verb, *map(str, cards)]).strip()


class Shortcut(Part):
    label: str
    amount: int
    key: str
    confirm: bool = False  # it stakes everything


class Wager(Part):
    """The move is `verb` and an amount. A `Preview` gives its label."""

    verb: str
    key: str
    label: str  # without an amount
    pattern: str = ""  # `Raise to {amount}`, for a face whose previews may be late
    steps: tuple[int, ...] = ()  # from the least to the most, for a slider or the arrow keys
    shortcuts: tuple[Shortcut, ...] = ()  # the least, half the pot, the pot and the most
    refusal: str = ""  # why no amount will do now; then there are no `steps`


class Controls(Part):
    """They stay between the viewer's turns, with their refusals, so that nothing jumps."""

    buttons: tuple[Button, ...] = ()
    picking: Picking | None = None
    wager: Wager | None = None
    main: Button | None = None  # the one to urge while no card is picked and no amount set
    # The move is a test, so no button is gold until one is chosen, and none is made unasked.
    neutral: bool = False
    tip: str = ""  # how to type a move


class Figure(Part):
    label: str
    value: str
    share: float  # from 0 to 1, for a bar


class Note(Part):
    """Odds."""

    title: str
    figures: tuple[Figure, ...]


class Preview(Part):
    """What would come of a move that is being put together. It has a label or a refusal."""

    move: str
    label: str = ""  # `Play pair of nines`
    refusal: str = ""
    cards: Cards = ()  # those that it would play or throw
    amount: int = 0
    note: Note | None = None


class Advice(Part):
    move: str
    cards: Cards
    amount: int
    label: str  # `Play pair of nines`
    expected: str  # `+3.2 points, wins 41%`
    reason: str = ""  # what sets it apart, in one sentence
    verdict: Remark | None = None  # `Best`, `Good`, `Mistake`, `Blunder`
    groups: tuple[Cards, ...] = ()  # the hand that it leaves, split into plays
    lines: Offer | None = None  # to see it played out beside another move


class Insight(Part):
    """The coach's plan for the hand, or what it reads into the others' moves."""

    title: str
    text: str
    groups: tuple[Cards, ...] = ()  # the cards that it speaks of, in order


class Coaching(Part):
    wanted: bool = False
    advice: tuple[Advice, ...] = ()  # best first
    raised: Advice | None = None  # on the move that the viewer has made ready, if it is no other
    insights: tuple[Insight, ...] = ()  # they come with the advice
    excuse: str = ""  # why there is none though it is wanted, or that it is only a first opinion
    note: Note | None = None  # it is given unasked
    thinking: bool = False  # a later scene will have more

    def compared_with(self, ready: str | None) -> Advice | None:
        """The move to set beside the best: the one that is `ready`, or else the next best."""
        others = [each for each in (self.raised, *self.advice[1:]) if each]
        return min(others, key=lambda each: each.move != ready, default=None)


class Row(Part):
    """What a round or the match came to for one player."""

    seat: int | None
    leaver: Seat | None = None  # who it is, if their seat has gone to another
    cards: Cards = ()
    lit: Cards = ()
    detail: str = ""  # it may run to several lines
    change: Remark | None = None
    progress: float | None = None  # towards the target, from 0 to 1
    best: bool = False  # the winner of the round, or once the match is over, of the match


class Board(Part):
    """What is shown between rounds, and before the first."""

    title: str = ""  # who has won, where that is news
    detail: str = ""
    rows: tuple[Row, ...] = ()  # in the order to show them
    champions: tuple[int, ...] = ()  # their avatars
    optional: bool = False  # the table itself shows all this, where there is room for it


class Curtain(Part):
    """It hides the hand of the person on turn at a shared screen."""

    seat: int
    text: str
    offer: Offer


class CueKind(StrEnum):
    DEAL = auto()
    PLAY = auto()
    BOMB = auto()  # `remark` names it
    LAST_CARD = auto()
    DEED = auto()  # a pass, an ante, a bet and their like; `remark` is the status that it gave
    DRAW = auto()
    SWEEP = auto()  # the seat takes the trick, which is `cards`
    WIN = auto()


class Cue(Part):
    """An event, as far as sound and motion go."""

    kind: CueKind
    seat: int | None = None
    sound: Sound | None = None
    cards: Cards = ()
    amount: int = 0  # of chips paid or won
    remark: Remark | None = None


class Notice(Part):
    """Something to say once. Later ones have higher numbers."""

    number: int
    text: str
    sound: Sound | None = None


class Guide(Part):
    """What a lesson, a puzzle or the tutor says, above its table."""

    title: str  # `Pairs, 2 of 3`
    text: str  # what to know and what to do
    verdict: Remark | None = None  # on the last try; where room is short it takes the text's place
    cards: Cards = ()  # that it speaks of, to be shown beside it
    sides: tuple[Insight, ...] = ()  # moves that it compares, each with the hand that it leaves
    with_past: bool = False  # the log and the cards that have gone are shown, whatever the settings


class Scene(Part, kw_only=True, tag="scene"):
    moment: str  # it changes with every deal and move
    deal: str  # it changes when new cards are dealt
    number: int  # of the round, from 1; 0 before the first
    game: str  # its name
    title: str  # `Round 2 of 3`
    facts: tuple[str, ...]  # the goal or the phase, and the rules
    # What changes during a match and must not be missed, so every face has all of it in view.
    highlights: tuple[str, ...] = ()
    clockwise: bool = True
    has_betting: bool = False  # the seats have chips, bets and a dealer button
    wallets: bool = False  # those chips are people's own, and no buy-in
    hand_size: int = 0  # the most cards that a hand is dealt
    seat: int | None  # whose hand it shows; None for an onlooker, or under the curtain
    near: int | None  # the seat nearest the viewer; None if nobody plays at this screen
    seats: tuple[Seat, ...]
    hand: Hand
    trick: Trick | None = None
    pots: tuple[Pot, ...] = ()
    tracker: Tracker | None = None
    own_turn: bool = False
    prompt: Remark | None = None  # what to do, or what is being waited for
    controls: Controls
    coaching: Coaching | None = None  # None where there is no coach
    guide: Guide | None = None
    curtain: Curtain | None = None
    conceal: Offer | None = None  # at a shared screen, while a hand is showing
    undo: bool | None = None  # whether it can be done now; None at a table that has no undo
    over: bool = False  # the match is
    outcome: tuple[str, ...] = ()  # who won what, once the round is over
    board: Board | None = None
    offers: tuple[Offer, ...] = ()  # they take the place of `controls`; the last is the main one
    aids: tuple[Offer, ...] = ()  # lesser buttons that come and go: a nudge, a move in advance
    menu: tuple[Offer, ...] = ()  # what can be done at any time
    back: Offer | None = None  # the way out, which keeps the seat and the match
    clock: Clock | None = None
    watchers: str = ""
    log: tuple[str, ...] = ()  # of this round
    cues: tuple[Cue, ...] = ()  # of this round
    notices: tuple[Notice, ...] = ()

    def player_of(self, row: Row) -> Seat:
        return row.leaver or self.seats[row.seat or 0]

"""Poker above its engine: its match, stored form, sentences, scene, typed moves and coaching."""

from cardnight import draw
from cardnight.cards import plain_text, read_cards
from cardnight.draw.bots import bot_in_character
from cardnight.draw.events import Phase
from cardnight.draw.moves import Move
from cardnight.draw.rules import PLAYERS, PRESETS, WALLET, Rules
from cardnight.draw.view import View
from cardnight.game import Bot
from cardnight.games.draw import controls, house_rules, scene, stored, words
from cardnight.games.draw.coaching import COACH
from cardnight.games.draw.judging import JUDGING
from cardnight.games.draw.lessons import TEACHING
from cardnight.games.draw.match import check_seats, new_match, with_buy_in
from cardnight.games.draw.recall import RECALLING
from cardnight.games.draw.refusals import explain
from cardnight.games.draw.rulebook import rulebook
from cardnight.table.seats import character_of
from cardnight.table.spec import Arena, Spec, Typed


def _seated_bot(avatar: int, name: str, seed: int | None, seconds: float | None) -> Bot[View, Move]:
    return bot_in_character(name, character_of(avatar), seed, seconds)


def _read_typed(typed: str, view: View) -> Typed:
    # Their patterns take a while to compile, and most launches never need them.
    from cardnight.games.draw.typed_bets import read_bet
    from cardnight.games.draw.typed_draws import read_draw

    return (read_draw if view.phase is Phase.DRAW else read_bet)(plain_text(typed), view)


DRAW: Spec[Rules, View, Move] = Spec(
    key="draw",
    aliases=("poker",),
    players=PLAYERS,
    has_betting=True,
    has_wallets=True,
    scores_are_gains=True,
    opens_on_menu=True,
    emblem=read_cards("Th Jh Qh Kh Ah"),
    presets=PRESETS,
    preset_names=house_rules.PRESET_NAMES,
    bot_names=draw.bots.NAMES,
    bot=draw.bot,
    seated_bot=_seated_bot,
    new_match=new_match,
    check_seats=check_seats,
    buy_in=lambda rules: rules.buy_in,
    with_buy_in=with_buy_in,
    title=words.title,
    terms=words.terms,
    round_count=words.round_count,
    deal_label=words.deal_label,
    explain=explain,
    rulebook=rulebook,
    house_rules=house_rules.house_rules,
    entailed=house_rules.entailed,
    contradictions=house_rules.CONTRADICTIONS,
    stage=scene.stage,
    preview=controls.preview,
    to_beat=scene.to_beat,
    read_typed=_read_typed,
    typing_help=words.typing_help,
    coach=COACH,
    judging=JUDGING,
    teaching=TEACHING,
    recalling=RECALLING,
    stored=stored.STORED,
    luck=stored.LUCK,
    arena=Arena(
        batch=200,  # a bot needs some hands to learn habits from
        deal=lambda rules, seats, number, rng: draw.deal(
            [rules.buy_in or WALLET] * seats, number % seats, rules, rng
        ),
        unit=words.arena_unit,
    ),
)

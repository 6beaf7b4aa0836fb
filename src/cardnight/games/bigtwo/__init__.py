"""Big Two above its engine: its match, stored form, sentences, scene, typed moves and coaching."""

from cardnight import bigtwo
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.rules import PLAYERS, PRESETS, Rules
from cardnight.bigtwo.view import View
from cardnight.cards import read_cards
from cardnight.games.bigtwo import house_rules, scene, stored, words
from cardnight.games.bigtwo.coaching import COACH
from cardnight.games.bigtwo.judging import JUDGING
from cardnight.games.bigtwo.lessons import TEACHING
from cardnight.games.bigtwo.match import brief, new_match
from cardnight.games.bigtwo.recall import RECALLING
from cardnight.games.bigtwo.refusals import explain
from cardnight.games.bigtwo.rulebook import rulebook
from cardnight.table.spec import Arena, Spec, Typed, Unit


def _read_typed(typed: str, view: View) -> Typed:
    # Its patterns take a while to compile, and most launches never need them.
    from cardnight.games.bigtwo.typed import read_typed

    return read_typed(typed, view)


BIGTWO: Spec[Rules, View, Move] = Spec(
    key="bigtwo",
    players=PLAYERS,
    emblem=read_cards("Kd 2c 2d 2h 2s"),
    presets=PRESETS,
    preset_names=house_rules.PRESET_NAMES,
    bot_names=bigtwo.bots.NAMES,
    bot=bigtwo.bot,
    seated_bot=lambda avatar, name, seed, seconds: bigtwo.bot(name, seed, seconds),
    warm_up=bigtwo.bots.warm_up,
    weakness=bigtwo.bots.weakness,
    brief=brief,
    new_match=new_match,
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
    preview=scene.preview,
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
        batch=10,
        deal=lambda rules, seats, number, rng: bigtwo.deal(seats, rules, rng),
        unit=lambda rules: Unit(1, "points", words.terms().mean),
    ),
)

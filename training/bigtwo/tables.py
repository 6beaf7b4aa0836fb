"""The rules and table sizes that the networks are trained on."""

from dataclasses import replace

from cardnight.bigtwo.rules import CHOICES, DEFAULT, PRESETS

# The rules of a published self-play network, under which the expert is measured too.
FOUR_CARD_PLAYS = replace(
    PRESETS["pusoy-dos"],
    suit_order="dchs",
    four_card_plays=True,
    fours=False,
    flush_order="top-card",
    later_lead="opening-card",
)

_STEEP = ((8, 2), (10, 3), (13, 4))
_RULES = {
    DEFAULT: 30,
    PRESETS["taiwan-online"]: 6,
    PRESETS["hong-kong"]: 22,
    replace(PRESETS["hong-kong"], pairwise=True): 8,
    replace(PRESETS["hong-kong"], pairwise=True, penalty_steps=_STEEP): 8,
    PRESETS["pusoy-dos"]: 2,
    replace(PRESETS["pusoy-dos"], play_for_places=True): 3,
    PRESETS["classic"]: 8,
    FOUR_CARD_PLAYS: 13,
}
_PLAYERS = {4: 85, 3: 10, 2: 5}
_HOUSE_RULES = 0.2  # the share of tables that change some settings
# The chance that such a table turns each one round.
_SWITCHES = {
    "pairs": 0.05,
    "triples": 0.3,
    "four_card_plays": 0.15,
    "straights": 0.05,
    "flushes": 0.3,
    "full_houses": 0.05,
    "fours": 0.05,
    "straight_flushes": 0.05,
    "five_card_ladder": 0.3,
    "bombs": 0.3,
    "pass_locks_out": 0.3,
    "last_card_rule": 0.4,
    "big_hand_penalty": 0.3,
    "double_for_bombs": 0.2,
    "going_out_doubles": 0.2,
    "feeder_pays": 0.3,
    "play_for_places": 0.15,
}
_PAIRWISE = 0.25  # the chance that such a table settles so, if it plays for points
_STEPS = (DEFAULT.penalty_steps, _STEEP)


def some_table(rng):
    """Rules and a number of players, the commoner ones more often."""
    rules, players = (rng.choices(list(odds), odds.values())[0] for odds in (_RULES, _PLAYERS))
    if rng.random() < _HOUSE_RULES:
        turned = [name for name, chance in _SWITCHES.items() if rng.random() < chance]
        changes = {name: not getattr(rules, name) for name in turned}
        for name in ("double_for_twos", "two_player_cards", "three_player_cards"):
            changes[name] = rng.choice(CHOICES[name])
        rules = replace(rules, penalty_steps=rng.choice(_STEPS), pairwise=False, **changes)
        if not rules.play_for_places and rng.random() < _PAIRWISE:
            rules = replace(rules, losers_pay=True, pairwise=True)
    return rules, players

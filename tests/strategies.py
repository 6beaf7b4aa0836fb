"""Random house rules, for Hypothesis."""

from dataclasses import fields

from hypothesis import strategies as st

from cardnight import bigtwo, draw

_RUNS = ["A23456789TJQKA234"[start : start + 5] for start in range(13)]


@st.composite
def _straight_orders(pick):
    runs = pick(st.lists(st.sampled_from(_RUNS), min_size=1, unique=True))
    return tuple("".join(pick(st.permutations(run))) for run in runs)


@st.composite
def _penalty_steps(pick):
    cards = pick(st.lists(st.integers(1, 26), min_size=1, max_size=4, unique=True))
    multipliers = [pick(st.integers(1, 6)) for _ in cards]
    return tuple(zip(sorted(cards), sorted(multipliers), strict=True))


def _without_contradictions(**settings):
    settings["lowest_wins"] &= not settings["play_for_places"]
    settings["spare_to_opener"] &= settings["three_player_cards"] == 17
    settings["pairwise"] &= not (settings["play_for_places"] or settings["lowest_wins"])
    settings["losers_pay"] |= settings["pairwise"]
    return bigtwo.Rules(**settings)


_bigtwo_house_rules = st.builds(
    _without_contradictions,
    penalty_steps=_penalty_steps(),
    suit_order=st.permutations("cdhs").map("".join),
    straight_order=st.sampled_from([rules.straight_order for rules in bigtwo.PRESETS.values()])
    | _straight_orders(),
    target=st.integers(1, 100),
    **{name: st.sampled_from(choices) for name, choices in bigtwo.rules.CHOICES.items()},
    **{field.name: st.booleans() for field in fields(bigtwo.Rules) if field.type is bool},
)


@st.composite
def _draw_house_rules(pick):
    big = pick(st.just(0) | st.integers(1, 60))
    max_draw = pick(st.sampled_from([5, 4, 3]))
    buy_in = pick(st.just(0) | st.integers(1, 2000))
    pace = pick(st.integers(0, 3 if buy_in else 0))
    by_clock = pick(st.booleans())
    return draw.Rules(
        buy_in=buy_in,
        stakes_double_every=0 if by_clock else pace,
        stakes_double_minutes=pace if by_clock else 0,
        prizes=pick(st.sampled_from([(100,), (70, 30), (51, 49)])) if pace else (100,),
        betting=pick(st.sampled_from(draw.rules.CHOICES["betting"])),
        ante=pick(st.integers(0 if big else 1, 25)),
        bet=pick(st.integers(1, 50)),
        blinds=(pick(st.integers(0, big)), big),
        jacks_to_open=not big and pick(st.booleans()),
        max_draw=max_draw,
        four_with_ace=max_draw == 3 and pick(st.booleans()),
    )


bigtwo_rules = _bigtwo_house_rules | st.sampled_from(list(bigtwo.PRESETS.values()))
draw_rules = _draw_house_rules() | st.sampled_from(list(draw.PRESETS.values()))
any_rules = bigtwo_rules | draw_rules

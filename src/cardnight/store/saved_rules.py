"""A family's rules, kept under a name beside the presets."""

import re

from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.store.errors import Warn
from cardnight.store.settings import change_saved_rules, saved_rules
from cardnight.table import Game, clean_name, name_key
from cardnight.words import Problem, _
from cardnight.words.refusals import quoted

MAX_SAVED = 20  # for each game


def named_rules(game: Game) -> dict[Rules, str]:
    """The presets and then the saved rules, each with its name."""
    named = {preset: game.rules_name(preset) for preset in game.presets.values()}
    return named | {rules: name for name, rules in saved_rules(game).items() if rules not in named}


def saved_name(rules: Rules) -> str:
    """Empty unless these rules are saved, with or without their buy-in."""
    game = game_of(rules)
    names = {each: name for name, each in saved_rules(game).items()}
    return names.get(rules) or names.get(game.with_buy_in(rules, 0), "")


def rules_name(rules: Rules) -> str:
    return saved_name(rules) or game_of(rules).rules_name(rules)


def rules_title(rules: Rules) -> str:
    return _("{game}: {rules}").format(game=game_of(rules).title(rules), rules=rules_name(rules))


def nearest_preset(rules: Rules) -> str:
    presets = game_of(rules).presets
    return min(presets, key=lambda key: len(vars(rules).items() - vars(presets[key]).items()))


def rules_key(name: str) -> str:
    """What two spellings of one name share."""
    return re.sub(r"[\s_-]", "", name_key(name)).replace("’", "'")


def replaced_by(typed: str, rules: Rules) -> str | None:
    """The name of other rules, which saving these as `typed` would replace."""
    saved = saved_rules(game_of(rules))
    return next((n for n in saved if rules_key(n) == rules_key(typed) and saved[n] != rules), None)


def save_rules(warn: Warn, typed: str, rules: Rules) -> str:
    """Returns the name. Rules have only one, so saving the same rules again renames them."""
    game, name = game_of(rules), clean_name(typed)
    if game.preset_of(rules):
        unchanged = _("This is the preset {name}. Change a setting, and then save.")
        raise Problem(unchanged.format(name=quoted(game.rules_name(rules))))
    reserved = (*game.presets, *game.preset_names.values(), *map(_, game.preset_names.values()))
    if rules_key(name) in map(rules_key, reserved):
        raise Problem(
            _("A preset is called {name}. Choose another name.").format(name=quoted(name))
        )
    saved = saved_rules(game)
    old = [each for each in saved if rules_key(each) == rules_key(name) or saved[each] == rules]
    if not old and len(saved) >= MAX_SAVED:
        full = _("A game keeps {limit} sets of rules at most. Delete or replace one.")
        raise Problem(full.format(limit=MAX_SAVED))
    change_saved_rules(warn, game, dict.fromkeys(old) | {name: rules})
    return name

"""Tables at set positions. The tests move for guests, so nothing happens by itself."""

from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.bigtwo.dealing import Deal
from cardnight.cards import read_cards
from cardnight.draw.dealing import shuffle
from cardnight.table.match import Round
from cardnight.table.numbered import NumberedRandom
from tests.tables import Table, match_of


def big_two(*hands, people=1, rules=None, others="guest"):
    deal = Deal(tuple(map(read_cards, hands)))
    return _table(rules or bigtwo.Rules(), deal, people, others)


def poker(*hands, wallets=None, people=1, rules=None, others="guest"):
    """The last seat has the button, so seat 0 acts first."""
    wallets = wallets or (1000,) * len(hands)
    deal = shuffle(wallets, len(hands) - 1, NumberedRandom(1, 0), hands)
    return _table(rules or draw.Rules(), deal, people, others, wallets=wallets)


def _table(rules, deal, people, others, **setup):
    kinds = ["you"] * people + [others] * (len(deal.hands) - people)
    match = match_of(rules, *kinds, **setup)
    return Table(replace(match, rounds=(Round(deal, match.scores),)).advanced(deal.start(rules)))

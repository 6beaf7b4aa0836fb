"""Amounts, shares and counts, in figures or in the words of either language."""

import re
from fractions import Fraction

from cardnight.cards import any_word

_ENGLISH = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_DIGITS = (
    {word: value for value, word in enumerate(_ENGLISH.split())}
    | {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
    | {word: value for value, word in enumerate("零一二三四五六七八九")}
    | {"兩": 2, "两": 2, "a": 1}
)
_SCALES = {"十": 10, "百": 100, "hundred": 100, "千": 1000, "thousand": 1000, "k": 1000}
_SCALES |= {"萬": 10**4, "万": 10**4, "million": 10**6, "m": 10**6}
_PARTS = {"half": 2, "半": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4}
_FIGURES = r"[0-9]{1,3}(?: [0-9]{3}){1,4}(?![0-9])|[0-9]{0,15}\.[0-9]{1,6}|[0-9]{1,15}"
_TERM = re.compile(rf"({_FIGURES}|{any_word([*_DIGITS, *_SCALES, *_PARTS])})(?: and |[ -])?")
_MOST = 10**18


def read_quantity(plain: str) -> Fraction | None:
    """`1.5k`, `two hundred`, `一百五`, `2/3`, `75%`, `一半`, `三分之二`. None for anything else."""
    if ratio := re.fullmatch("(.+?) ?(?:([/⁄])|分之) ?(.+)", plain.replace("%", "/100")):
        top, bottom = map(_summed, ratio.group(1, 3) if ratio[2] else ratio.group(3, 1))
        return top / bottom if top is not None and bottom else None
    return _summed(plain)


def _summed(plain: str) -> Fraction | None:
    terms = _TERM.findall(plain)
    if not terms or _TERM.sub("", plain) or terms in (["a"], ["k"], ["m"]):
        return None
    scaled: list[Fraction] = []  # the thousands, the hundreds and so on, so far
    units: Fraction | None = None
    for term in terms:
        if term in _PARTS:
            units = Fraction(units or 1, _PARTS[term])
        elif scale := _SCALES.get(term):
            lesser = sum(each for each in scaled if each < scale) + (units or 0)
            scaled = [*(each for each in scaled if each >= scale), Fraction(lesser or 1) * scale]
            units = None
        else:
            value = Fraction(_DIGITS.get(term, term.replace(" ", "")))
            if units and not (term in _DIGITS and units % 10 == 0 and value < 10):
                return None  # two numbers
            units = (units or 0) + value
    if units and units < 10 and len(terms) > 1 and terms[-2] in (*"百千萬万k",):  # 一百五 is 150
        units *= _SCALES[terms[-2]] // 10
    total = sum(scaled, units or Fraction(0))
    return total if total < _MOST else None

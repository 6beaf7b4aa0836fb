"""Events, refusals and rules as sentences, written once for all faces.

English sentences hold nothing beyond ASCII but suit signs, `×` and what players named themselves.
"""

from cardnight.words.language import N_, Problem, _, listed, ngettext, paragraph, pgettext

__all__ = ["N_", "Problem", "_", "listed", "ngettext", "paragraph", "pgettext"]

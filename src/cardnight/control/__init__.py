"""The live table: one controller takes every command, and every face draws its scenes."""

from cardnight.control.controller import Controller
from cardnight.control.guests import Visitor
from cardnight.control.review_visit import ReviewVisit
from cardnight.control.study_visit import StudyVisit
from cardnight.control.visit import Visit

__all__ = ["Controller", "ReviewVisit", "StudyVisit", "Visit", "Visitor"]

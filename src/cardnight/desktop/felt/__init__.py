"""The card table: `TableScreen` plays a live one, and `FeltView` only shows a view."""

from cardnight.desktop.felt.screen import TableScreen
from cardnight.desktop.felt.view import FeltView

__all__ = ["FeltView", "TableScreen"]

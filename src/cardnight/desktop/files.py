"""Asking for a file, without stopping the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cardnight.desktop.theme import px
from cardnight.words import _


def choose_file(
    screen: QWidget, title: str, suffix: str, then: Callable[[str], None], save_as: str = ""
) -> None:
    """Call `then` with a file to read or, given a name to `save_as`, one to write."""
    kinds = [f"{suffix.upper()} (*.{suffix})", _("All files") + " (*)"]
    dialog = QFileDialog(screen, title, str(Path.home()), ";;".join(kinds))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"{save_as}.{suffix}")
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(then)
    dialog.resize(px(800), px(500))
    dialog.open()

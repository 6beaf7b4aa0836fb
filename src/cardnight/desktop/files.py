"""Asking for a file, without stopping the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cardnight.desktop.theme import px
from cardnight.scene import FileRequest
from cardnight.words import _


def choose_file(screen: QWidget, request: FileRequest, then: Callable[[str], object]) -> None:
    """Call `then` with the path, unless the person cancels."""
    suffix = request.suffix
    kinds = [f"{suffix.upper()} (*.{suffix})", _("All files") + " (*)"]
    dialog = QFileDialog(screen, request.title, str(Path.home()), ";;".join(kinds))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if request.save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(request.save_as.removesuffix(f".{suffix}") + f".{suffix}")
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(then)
    dialog.resize(px(800), px(500))
    dialog.open()

"""What a language needs of Qt: a font that can show it, and Qt's own words in it."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication

from cardnight.desktop import theme
from cardnight.desktop.packages import how_to_install_chinese
from cardnight.words.language import current_language


def can_show_chinese() -> bool:
    return QFontMetrics(theme.font(theme.BODY_SIZE)).inFontUcs4(ord("牌"))


class Lettering:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._language = "en"
        self._qt_words = QTranslator()  # for the file chooser and the menu of a text field

    def follow_language(self) -> None:
        if current_language() == self._language:
            return
        self._language = current_language()
        theme.apply(cast(QApplication, QApplication.instance()), theme.zoom())  # for its fonts
        QCoreApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_words.load(f"qtbase_{self._language}", folder):
            QCoreApplication.installTranslator(self._qt_words)
        if self._language.startswith("zh") and not can_show_chinese():
            self._warn(how_to_install_chinese())

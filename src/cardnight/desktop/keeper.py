"""A live table, and its host if it has guests, from sitting down through every rematch."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from cardnight.store import Store
from cardnight.table import Table
from cardnight.words import Problem

if TYPE_CHECKING:
    from cardnight.web import Host


class TableKeeper(QObject):
    changed = Signal()  # the guests, or which table it is; always on the interface's thread
    _stirred = Signal()

    def __init__(self, table: Table, store: Store) -> None:
        super().__init__()
        self.host: Host | None = None
        self.obstacle = ""  # why the host is not listening
        self._table = table
        self._store = store
        self._stirred.connect(self.changed, Qt.ConnectionType.QueuedConnection)
        if table.setup.has_guests:
            self.host_at(None)

    @property
    def table(self) -> Table:
        """Guests can start a rematch too."""
        return self._table if self.host is None else self.host.table

    def host_at(self, address: str | None) -> None:
        """With None, where this match was hosted before, or else wherever is likeliest."""
        from cardnight.web import Host

        self._stop_hosting()
        self.host, self.obstacle = Host(self.table, self._store, address), ""
        self._unsubscribe = self.host.subscribe(self._stirred.emit)
        try:
            self.host.start()
        except Problem as problem:
            self.obstacle = str(problem)
        self.changed.emit()

    def rematch(self) -> None:
        if self.host is not None:
            self.host.rematch()
        else:
            self._table = self._store.rematch(self._table)
        self.changed.emit()

    def close(self) -> None:
        """The match can be resumed, and then its guests' pages come back by themselves."""
        self._stop_hosting()
        self.table.close()

    def _stop_hosting(self) -> None:
        if self.host is not None:
            self._unsubscribe()
            self.host.stop()

"""A network between a page and its host, on loopback, that can fail as Wi-Fi does."""

import socket
import threading
from contextlib import suppress

from yarl import URL

from tests.web.hosts import LOOPBACK


class Wifi:
    def __init__(self, link):
        self._host = (LOOPBACK, URL(link).port)
        self._listener = socket.create_server((LOOPBACK, 0))
        self._sockets = []
        self._deaf = set()
        self.is_up = self.carries_sockets = True
        self.link = str(URL(link).with_port(self._listener.getsockname()[1]))
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._sockets.append(self._listener)
        self.drop()

    def swallow(self, to_host=True):
        """Nothing more reaches the page on the open connections, and nobody is told."""
        self._deaf |= set(self._sockets if to_host else self._sockets[::2])

    def drop(self):
        sockets, self._sockets = self._sockets, []
        for each in sockets:
            with suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                page = self._listener.accept()[0]
                host = socket.create_connection(self._host)
                self._sockets += [page, host]
                for pair in ((page, host), (host, page)):
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.is_up or (not self.carries_sockets and b"/socket HTTP" in data):
                    break
                if sink not in self._deaf:
                    sink.sendall(data)
            if sink not in self._deaf:
                sink.shutdown(socket.SHUT_WR)

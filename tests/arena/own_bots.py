"""Bots as users write them, and as they get them wrong."""

import os
import random
import re
import subprocess
import sys


class Chatty:
    def choose(self, view):
        print("thinking")
        return str(random.choice(view.moves))


class Shells:
    def __init__(self):
        subprocess.run([sys.executable, "-c", "print('a helper')"], check=True)
        os.write(1, b"a library")

    def choose(self, view):
        return view.moves[0]


class Loops:
    def choose(self, view):
        while True:
            pass


class LoopsInCompiledCode:
    def __init__(self):
        re.match("(a+)+b", "a" * 99)


class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return self.rng.choice(view.moves)


class Raises:
    def choose(self, view):
        return 1 / 0


class Cheats:
    def choose(self, view):
        return "pass"


class Forgets:
    def choose(self, view):
        view.moves[0]


class Exits:
    def choose(self, view):
        raise SystemExit(3)


class Crashes:
    def choose(self, view):
        os._exit(1)


class Mute:
    pass


class Remembers(Seeded):
    """Fails if it is ever dealt into the same deal twice."""

    def __init__(self, seed):
        super().__init__(seed)
        self.seen = []

    def observe(self, view):
        assert view.turn is None
        cards = {*view.hand, *view.gone, *(c for p in view.result.penalties for c in p.cards)}
        assert cards not in self.seen
        self.seen.append(cards)
        if len(self.seen) == 10:
            raise RuntimeError("saw ten different deals")

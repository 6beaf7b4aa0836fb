"""A club, and phones that use it through its pages and scenes alone."""

import threading

from cardnight.control.club import Club, ClubVisit
from cardnight.scene import commands
from tests.controlling import PATIENCE, simple_move


def open_club(store, told=None):
    return Club(store, (told if told is not None else []).append, pause=0)


class Phone:
    def __init__(self, club, name=None, token="", host=False):
        self.changed = threading.Event()
        admission = club.admit_host("en") if host else club.admit(str(id(self)), token, True)
        self.visitor = admission.result(PATIENCE)
        self.visit = ClubVisit(club, self.visitor, self.changed.set)
        if name:
            self.do(commands.Sit(name, 5))

    def do(self, command):
        self.visit.send(command).result(PATIENCE)

    def shown(self):
        return self.visit.page() or self.visit.scene()

    def offers(self):
        if page := self.visit.page():
            of_items = [o for s in page.sections for item in s.items for o in item.offers]
            return [*page.offers, *of_items, *filter(None, [page.back])]
        scene = self.visit.scene()
        return [*scene.offers, *scene.aids, *scene.menu]

    def press(self, label, choice=None):
        offer = next(offer for offer in self.offers() if offer.label == label)
        self.do((next(c for c in offer.choices if c.label == choice) if choice else offer).command)

    def until(self, holds):
        while not holds(shown := self.shown()):
            assert self.changed.wait(PATIENCE), shown
            self.changed.clear()
        return shown

    def move(self):
        """If it is their turn."""
        scene = self.visit.scene()
        if scene and scene.own_turn:
            self.do(commands.Play(simple_move(scene), scene.moment))


def play_round(*phones):
    def due(scene):
        return scene.board or any(phone.visit.scene().own_turn for phone in phones)

    while not phones[0].until(due).board:
        for phone in phones:
            phone.move()


def figures(page, heading):
    section = next(section for section in page.sections if section.heading == heading)
    return {item.title: int(item.figure.text.replace(",", "")) for item in section.items}

"""The club, as its host sees it: the link beside its pages, and whichever table they are at."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardnight.control import Visitor
from cardnight.control.club import Club, ClubVisit
from cardnight.desktop.avatars import AvatarButton, choose_avatar
from cardnight.desktop.controls import TextField
from cardnight.desktop.invitation import Hosting
from cardnight.desktop.navigation import Shell
from cardnight.desktop.overlays import Dialog, confirm
from cardnight.desktop.screens.screen import Question
from cardnight.desktop.screens.visit import VisitScreen
from cardnight.desktop.theme import px
from cardnight.desktop.visiting import Visiting
from cardnight.desktop.widgets import STRETCH, Label, PushButton, column, row
from cardnight.refusal import Refused
from cardnight.scene import Destination, commands
from cardnight.store.settings import regulars
from cardnight.table import MAX_NAME, clean_name
from cardnight.words import _

_INVITATION_WIDTH = 280


class ClubScreen(VisitScreen):
    """It closes the club as it leaves."""

    def __init__(self, shell: Shell, club: Club, host: Visitor) -> None:
        super().__init__(shell, Visiting(partial(ClubVisit, club, host)))
        self.club = club
        self.hosting = Hosting(shell, club)
        self.hosting.changed.connect(self.refresh)
        self.visiting.changed.connect(self.hosting.follow_link)

    def beside_page(self) -> QWidget:
        invitation = self.hosting.invitation()
        invitation.setFixedWidth(px(_INVITATION_WIDTH))
        return invitation

    def question_before_leaving(self) -> Question | None:
        tables = self.club.now.tables.values()
        guests = (visitor for each in tables for visitor in each.controller.now.guests.visitors)
        if all(visitor.is_host for visitor in guests):
            return None
        waiting = _("People are playing. Their tables will wait until you invite friends again.")
        return Question(_("Close the club?"), waiting, _("Close the club"))

    def go_back(self) -> None:
        page = self.visiting.page
        if page is None or page.back is not None:
            super().go_back()
        elif question := self.question_before_leaving():
            confirm(self, *question, self.shell.back)
        else:
            self.shell.back()

    def put_away(self) -> None:
        super().put_away()
        self.hosting.stop()
        self.visiting.visit.close()
        self.shell.in_background(self.club.close)

    def go_to(self, destination: Destination) -> None:
        if destination is Destination.JOIN:
            self._ask_for_name()
        else:
            self.visiting.send(commands.Open("club"))

    def _ask_for_name(self) -> None:
        """Whoever last played at this machine is the likeliest to be the host."""
        typed, avatar = next(((each.name, each.avatar) for each in regulars()), ("", 0))

        def wear(chosen: int) -> None:
            nonlocal avatar
            avatar = chosen
            face.show_avatar(chosen)

        def come_in() -> None:
            try:
                command = commands.Sit(clean_name(name.text()), avatar)
            except Refused as refusal:
                complaint.setText(str(refusal))
            else:
                sheet.dismiss()
                self.visiting.send(command)

        complaint, title = Label("", "danger", wrap=True), _("Play too")
        face = AvatarButton(
            avatar, 56, _("Choose an avatar"), lambda: choose_avatar(self, avatar, wear)
        )
        name = TextField(_("Your name"), typed, lambda _text: complaint.clear(), _("Your name"))
        name.setMaxLength(2 * MAX_NAME)  # Qt counts an emoji twice
        name.setMinimumWidth(px(300))
        name.selectAll()
        name.returnPressed.connect(come_in)
        fair = _("You play as a guest does, with the table's chips and the table's coach.")
        cancel = PushButton(_("Cancel"), lambda: sheet.dismiss())
        buttons = row(STRETCH, cancel, PushButton(_("Come in"), come_in, "primary"))
        heading = column(Label(title, "heading"), Label(fair, "muted", wrap=True), gap=4)
        sheet = Dialog(
            self, title, column(heading, row(face, name), complaint, buttons, margin=24), name
        )

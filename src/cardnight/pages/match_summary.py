"""One match of the history: its score card, and what can be done with it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cardnight.pages import reports
from cardnight.pages.past_match import not_yours
from cardnight.pages.presenter import Context, Outcome, Presenter
from cardnight.pages.studying import student_of, way_to
from cardnight.scene import FileRequest, Offer, Remark, Tone, routes
from cardnight.scene.commands import Back, Go, Press
from cardnight.scene.pages import Item, Page, Section
from cardnight.store.history import Summary
from cardnight.store.saved_rules import rules_name
from cardnight.table.seats import kind_of_player
from cardnight.words import Problem, _
from cardnight.words.numbers import place_name


class MatchSummaryPage(Presenter[routes.MatchSummary]):
    def __init__(self, route: routes.MatchSummary, context: Context) -> None:
        super().__init__(route, context)
        store, student = context.store, student_of(context)
        self._person, self._at_host = student.person.id, student.at_host
        if not (self._at_host or store.took_part(self._person, route.match)):
            raise not_yours()
        # Whether they may resume and delete it. A phone may only if it played alone.
        self._owns = self._at_host
        if not self._at_host and any(each.is_local for each in store.summary(route.match).players):
            try:
                self._owns = student.may_see_all(store.load_end(route.match))
            except Problem:  # it is damaged, but a guest's own table never has anybody else
                self._owns = not student.person.is_profile

    def page(self) -> Page:
        match = self.context.store.summary(self.route.match)
        rules = f"{rules_name(match.rules)} · {match.game.round_count(match.rounds)}"
        when = reports.when_played(match.when)
        card = Section(reports.outcome(match), tuple(self._scores(match)), rules, caption=when)
        return Page(
            name=f"match {match.id}",
            title=match.title,
            detail=_("Match {id}").format(id=match.id),
            sections=(card,),
            offers=tuple(self._offers(match)),
        )

    def press(self, key: str, value: Any) -> Outcome:
        context, id = self.context, self.route.match
        if key == "resume":
            return Go(routes.AtTable(context.room.resume(id, context.viewer)))
        if key == "delete":
            context.room.making_way(partial(context.store.delete, id), context.viewer)
            return Back()
        context.store.export(id, value)
        context.tell(_("Saved as {file}.").format(file=value))
        return None

    def _scores(self, match: Summary) -> Iterator[Item]:
        named = reports.named_entrants(match)
        # A winner with less than the highest score shows that the lowest one wins.
        highest = max((each.score for each in match.entrants), default=0)
        lowest_wins = any(each.won and each.score < highest for each in match.entrants)
        sign = 1 if lowest_wins and not match.game.scores_are_gains else -1
        for entrant, name in sorted(named, key=lambda e: (not e[0].won, sign * e[0].score)):
            player, score = entrant.player, reports.score_text(match.game, entrant.score)
            kind = "" if player.is_local else kind_of_player(player.kind)
            kind = _("Left the table") if entrant.seat is None else kind
            place = place_name(entrant.place) if entrant.place else ""
            yield Item(
                name,
                " · ".join(filter(None, (place, kind))),
                avatars=(player.avatar,),
                figure=Remark(score, Tone.STRONG if entrant.won else Tone.PLAIN),
                marked=player.person == self._person,
            )

    def _offers(self, match: Summary) -> Iterator[Offer]:
        if self._owns:
            delete = Offer(_("Delete"), Press("delete"), confirm=True, danger=True, key="d")
            delete.detail = reports.deleting_match(match)
            yield delete
        if self._at_host and match.rounds:
            file = FileRequest(_("Export the match"), "json", f"{match.game.key}-{match.id}")
            yield Offer(_("Export…"), Press("export"), file=file)
        is_anothers = self._at_host and self.context.store.is_a_guests_own(match.id)
        resumable = self._owns and match.resumable and not is_anothers
        if match.rounds and (self._owns or self.context.store.rounds_of(self._person, match.id)):
            yield way_to(_("Review"), routes.MatchReview(match.id))
            yield way_to(_("Replay"), routes.Replay(match.id), main=not resumable)
        if resumable:
            yield Offer(_("Resume"), Press("resume"), main=True)

"""Rooms of the dream RPG. A trial strikes skills from the choices that bots are given."""

from functools import cached_property

from msgspec.structs import replace

from tachiai import api
from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Request
from tachiai.games.dream.narration.words import NUMBER_AT_THE_END
from tachiai.simulation.bot_match import BotMatch
from tachiai.simulation.study import Side
from tachiai.simulation.subject import Subject
from tachiai.simulation.tally import Use
from tachiai.text import LANGUAGES, Message, Name, as_name, render

Held = tuple[str, str]
"""An owner and a skill."""


class DreamBotMatch(BotMatch):
    # A room need have no round limit, and two sides that cannot hurt each other would go on for ever.
    most_orders = 5000

    @cached_property
    def _tried(self) -> dict[Held, tuple[Use, str]]:
        """Each skill that has come up in a trial, with its owner's side."""
        return {}

    def order(self, seat: str, request: Request) -> Data:
        view, detail = self.match.view(seat), request.ask.detail or {}
        figures = {figure["id"]: figure for figure in view["characters"]}
        uses: dict[Held, Use] = {}
        barred = set()
        for usable in detail.get("skills", ()) if request.kind in ("action", "interrupt") else ():
            figure, skill = figures[usable["character"]], usable["skill"]
            name = _unnumbered(figure["name"])
            owner = f"{figure['side']}/{name['en']}"
            use = uses[figure["id"], skill] = self.tally.kit(owner, name).use(skill, usable["name"])
            self._tried[owner, skill] = use, figure["side"]
            if self.is_withheld(owner, skill):
                barred.add((figure["id"], skill))
        choices = tuple(order for order in request.ask.choices or () if _skill_in(order, detail) not in barred)
        order = self.bot(seat).choose(view, replace(request, ask=replace(request.ask, choices=choices)))
        if not self.is_trial:
            for held in uses.keys() & {_skill_in(choice, detail) for choice in choices}:
                uses[held].offered += 1
                uses[held].chosen += held == _skill_in(order, detail)
        return order

    def count(self, result: Data | None) -> None:
        if self.is_trial:
            for held, (use, side) in self._tried.items():
                use.note_trial(self.is_withheld(*held), result is not None and result["victor"] == side)
            return
        rounds = sum(event["kind"] == "round_began" for event in self.match.events(MASTER))
        self.tally.note_match(result["winners"] if result else (), rounds, at_limit=result is None)


def _unnumbered(name: Name) -> dict[str, str]:
    """Enemies of one kind are numbered, and share a line of the report."""
    return {language: NUMBER_AT_THE_END.sub("", render(name, language)) for language in LANGUAGES}


def _skill_in(order: Data, detail: Data) -> Held:
    return order.get("character") or detail.get("character", ""), order.get("skill", "")


def sides(setup: Data) -> tuple[Side, ...]:
    players = tuple(seat for seat in api.start("dream", setup).seats if seat != MASTER)
    return (
        Side("players", as_name(Message("report::Players")), players),
        Side("enemies", as_name(Message("report::Enemies")), (MASTER,)),
    )


SUBJECT = Subject(
    bot_match=DreamBotMatch,
    sides=sides,
    batch=2,
    has_trials=True,
    options=Message("report::Skills"),
    length=Message("length::rounds"),
)

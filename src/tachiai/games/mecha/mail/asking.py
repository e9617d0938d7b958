"""A request as a post. It is also the form for the answer: all but its labels are remarks."""

from collections.abc import Iterator

from tachiai.games.mecha.field import Field
from tachiai.games.mecha.mail import labels
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.plan_labels import PLAN_LABELS
from tachiai.games.mecha.mail.standings import stores_in_words
from tachiai.games.mecha.mail.writing import answer_as_lines, heading, nothing, remark
from tachiai.games.mecha.orders import Declaration, Parry, Reaction
from tachiai.games.mecha.phases.stations import Stations
from tachiai.games.mecha.prospects import Prospect
from tachiai.games.mecha.questions import ParryQuestion, ReactionQuestion, TargetQuestion
from tachiai.games.mecha.state import Battle
from tachiai.games.mecha.telling.wording import PHASES, STANCES, figure
from tachiai.games.mecha.view import BattleView, view_of
from tachiai.text import Language, Message

PLAN_FORM = {
    "Starting inertia": None,
    "Move": Message("Directions 1 to 6, and L or R to turn, as in 11R. To coast: none"),
    "Evasion thrust": None,
    "RM thrust": None,
    "CM thrust": None,
    "PP": Message("As in: hit 2, defence 1, spot 1"),
    "Actions": Message("As in: aim 3, fire 2, spot 1"),
    "Attack": Message("A weapon and each shot's aim (aim 2/1), or a melee method and its stance"),
    "Defence": Message("shield or evade"),
    "Spotting direction": None,
    "Standing orders": Message("These save later questions. As in: target nearest, reaction close, guard parry"),
}
MOST_STATIONS = 24


def question_post(field: Field, battle: Battle, seat: str, language: Language) -> str:
    """From the seat's own view."""
    view = view_of(field, battle, seat)
    title = Message("Private. {phase}: fill this in and send it to the master.", phase=PHASES[view.phase])
    lines = [remark(title, language), labels.TURN.line(str(view.turn), language)]
    for machine in (each for each in view.asked if field.seat(each) == seat):
        lines += ["", heading(field, machine, language), *Asking(field, view, machine, language).lines()]
    return "\n".join(lines)


class Asking:
    def __init__(self, field: Field, view: BattleView, machine: str, language: Language) -> None:
        self.field, self.view, self.machine, self.language = field, view, machine, language
        self.lexicon = Lexicon(field, machine)

    def lines(self) -> Iterator[str]:
        if self.view.phase == "plan":
            yield from self._plan_form()
            return
        match self.view.questions.get(self.machine):
            case TargetQuestion() as question:
                kind, choices = "targets", self._targets(question)
            case ReactionQuestion() as question:
                kind, choices = "reactions", self._reactions(question)
            case ParryQuestion() as question:
                kind, choices = "parries", self._parries(question)
            case _:
                kind, choices = "shifts", self._shifts()
        yield from (remark(choice, self.language) for choice in choices)
        yield remark(Message("To decline: {line}", line=nothing(kind, self.language)), self.language)
        yield labels.CHIEF[kind].line("", self.language)

    def _plan_form(self) -> Iterator[str]:
        state = self.view.machines[self.machine].state
        yield remark([*stores_in_words(self.field, self.view, self.machine)], self.language)
        may_launch = state.launching and not self.field.board.on_ground
        for label in PLAN_LABELS:
            name = label.word.written["en"]
            if name in PLAN_FORM and (may_launch or name != "Starting inertia"):
                if hint := PLAN_FORM[name]:
                    yield remark(hint, self.language)
                yield label.line("", self.language)

    def _written(self, kind: str, answer: object) -> str:
        return " / ".join(answer_as_lines(kind, answer, self.lexicon, self.language))

    def _targets(self, question: TargetQuestion) -> Iterator[Message]:
        for option in question.options:
            yield Message(
                "{line} for {name} in {hex}, range {range}: {odds}",
                line=self._written("targets", Declaration(option.target)),
                name=self.field.names[option.target],
                hex=option.hex,
                range=option.range,
                odds=_odds(option),
            )
        if question.at_hexes:
            yield Message("Concentrated fire may name a hex for each shot in place of a machine.")
        if question.may_cut_short:
            yield Message("To make fewer attacks than planned, add: use 1")

    def _reactions(self, question: ReactionQuestion) -> Iterator[Message]:
        if question.stations:
            yield Message("A reaction move can end in (with facings): {places}", places=_places(question.stations))
        for cover in question.covers:
            place = next(iter(cover.stations), None)
            line = self._written("reactions", Reaction(place, None, cover.attacker, cover.attacked))
            yield Message("{line}. It can end in (with facings): {places}", line=line, places=_places(cover.stations))
        if question.suggested != Reaction():
            yield Message("Suggested: {line}", line=self._written("reactions", question.suggested))

    def _parries(self, question: ParryQuestion) -> Iterator[Message]:
        for blow in question.blows:
            yield Message(
                "Blow {blow} of {name}, {stance}. With no parry it is evaded on {need} or less.",
                blow=blow.blow,
                name=self.field.names[blow.attacker],
                stance=STANCES[blow.stance],
                need=figure(blow.evade.number),
            )
            for guard in blow.guards:
                line = self._written("parries", [Parry(blow.attacker, guard.method, blow.blow, guard.limb)])
                yield Message("{line} ({need} or less)", line=line, need=figure(guard.need.number))
        if question.bonuses:
            yield Message(
                "Add “bonus” for the planned parry's bonus. Blows that it serves: {count}", count=question.bonuses
            )
        yield Message("Give one line for each blow that you parry.")

    def _shifts(self) -> Iterator[Message]:
        for remote, drone in sorted(self.view.machines[self.machine].state.remotes.items()):
            line = self._written("shifts", {remote: {"to": drone.hex, "facing": drone.facing}})
            yield Message("{line} (where it is now)", line=line)
        yield Message("Give one line for each remote weapon that shifts.")


def _odds(option: Prospect) -> Message:
    needs = [*option.shots, *([option.blow] if option.blow else [])]
    if not needs:
        return Message("out of range, arc or sight")
    odds = Message("hits on {needs} or less", needs="/".join(figure(need.number) for need in needs))
    return Message("{odds}, after a reaction move", odds=odds) if option.blow and not option.in_reach else odds


def _places(stations: Stations) -> list[str]:
    places = [f"{place} ({''.join(map(str, facings))})" for place, facings in stations.items()]
    return places if len(places) <= MOST_STATIONS else [*places[:MOST_STATIONS], "…"]

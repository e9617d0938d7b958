"""A request as a post. It is also the form for the answer: all but its labels are remarks."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.mail import guided, labels
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.machine_status import stores_in_words
from tachiai.games.mecha.mail.writer import answer_as_lines, heading, nothing, remark
from tachiai.games.mecha.narration.words import PHASES, STANCES, number_in_words
from tachiai.games.mecha.rules.attack_odds import AttackOdds
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Declaration, Reaction
from tachiai.games.mecha.rules.phases.destinations import Destinations
from tachiai.games.mecha.rules.questions import ParryQuestion, ReactionQuestion, ShiftQuestion, TargetQuestion
from tachiai.games.mecha.rules.state import Battle
from tachiai.games.mecha.view import BattleView, MachineView, view_of
from tachiai.text import LANGUAGES, Language, Message, render

MOST_STATIONS = 24
IN_SPACE = Message("Directions 1 to 6, and L or R to turn, as in 11R. To coast: none")
ON_THE_GROUND = Message("Steps 1 to 6, L or R to turn, U to climb and D to dive, as in 11R2. To stay: none")
STANDING = Message("These save later questions. As in: target nearest, reaction close, guard parry")


def question_post(field: Battlefield, battle: Battle, seat: str, language: Language) -> str:
    """What a seat is asked, as a form to fill in. It is made from that seat's own view."""
    if battle.choosing:
        return guided.question(field, battle.choosing, seat, language)
    view = view_of(field, battle, seat)
    title = Message("Private. {phase}: fill this in and send it to the master.", phase=PHASES[view.phase])
    lines = [remark(title, language), labels.TURN.line(str(view.turn), language)]
    for machine in (each for each in view.asked if field.seat(each) == seat):
        lines += ["", heading(field, machine, language), *QuestionForm(field, view, machine, language).lines()]
    return "\n".join(lines)


class QuestionForm:
    def __init__(self, field: Battlefield, view: BattleView, machine: str, language: Language) -> None:
        self.field, self.view, self.machine, self.language = field, view, machine, language
        self.lexicon = Lexicon(field, machine)

    def lines(self) -> Iterator[str]:
        match self.view.questions.get(self.machine):
            case TargetQuestion() as question:
                kind, choices = "targets", self._targets(question)
            case ReactionQuestion() as question:
                kind, choices = "reactions", self._reactions(question)
            case ParryQuestion() as question:
                kind, choices = "parries", self._parries(question)
            case ShiftQuestion() as question:
                kind, choices = "shifts", self._shifts(question)
            case None:
                yield from self._blank_plan()
                return
        yield from (remark(choice, self.language) for choice in choices)
        yield remark(Message("To decline: “{line}”", line=nothing(kind, self.language)), self.language)
        yield labels.CHIEF[kind].line("", self.language)

    def _blank_plan(self) -> Iterator[str]:
        """The lines of a plan that this machine has a use for."""
        yield remark([*stores_in_words(self.field, self.view, self.machine)], self.language)
        for label, hints in _hints_by_label(self.field, self.view.machines[self.machine]):
            yield from (remark(hint, self.language) for hint in hints)
            yield labels.BY_SPELLING[label].line("", self.language)

    def _written(self, kind: str, answer: object) -> str:
        return " / ".join(answer_as_lines(kind, answer, self.lexicon, self.language))

    def _targets(self, question: TargetQuestion) -> Iterator[Message]:
        for option in (*question.options, *(each for each in question.remotes if each.shots)):
            yield Message(
                "“{line}” for {name} in {hex}, range {range}: {odds}",
                line=self._written("targets", Declaration(option.target, remote=option.remote)),
                name=option.remote or self.field.names[option.target],
                hex=option.hex,
                range=option.range,
                odds=_odds(option),
            )
        if places := [option.hex for option in question.buildings]:
            line = self._written("targets", Declaration(building=places[0]))
            yield Message("“{line}” for a building. In reach: {places}", line=line, places=_some_of(places))
        if question.at_hexes and (fire := self.view.machines[self.machine].state.plan.fire):
            line = self._written("targets", Declaration(hexes=("0512",) * len(fire.shots)))
            yield Message(
                "Concentrated fire may name a hex for each shot, even with no enemy in sight, as in “{line}”", line=line
            )
        if question.may_cut_short:
            yield Message("To make fewer attacks than planned, add: use 1")

    def _reactions(self, question: ReactionQuestion) -> Iterator[Message]:
        if question.stations:
            yield Message("A reaction move can end in (with facings): {places}", places=_places(question.stations))
        for cover in question.covers:
            place = next(iter(cover.stations), None)
            line = self._written("reactions", Reaction(place, None, cover.attacker, cover.attacked))
            yield Message("“{line}”. It can end in (with facings): {places}", line=line, places=_places(cover.stations))
        yield from _whereabouts(question.hands)
        yield from self._suggested("reactions", question.suggested)

    def _parries(self, question: ParryQuestion) -> Iterator[Message]:
        for blow in question.blows:
            yield Message(
                "Blow {blow} of {name}, {stance}. With no parry it is evaded on {need} or less.",
                blow=blow.blow,
                name=self.field.names[blow.attacker],
                stance=STANCES[blow.stance],
                need=number_in_words(blow.evade),
            )
            for guard in blow.guards:
                parry = {"attacker": blow.attacker, "blow": blow.blow, "method": guard.method, "limb": guard.limb}
                line = self._written("parries", [parry])
                yield Message("“{line}” ({need} or less)", line=line, need=number_in_words(guard.need))
        if question.bonuses:
            yield Message(
                "Add “bonus” for the planned parry's bonus. Blows that it serves: {count}", count=question.bonuses
            )
        yield Message("Give one line for each blow that you parry.")

    def _shifts(self, question: ShiftQuestion) -> Iterator[Message]:
        yield from _whereabouts(question.options)
        yield from self._suggested("shifts", question.suggested)
        yield Message("Give one line for each remote weapon that shifts.")

    def _suggested(self, kind: str, answer: object) -> Iterator[Message]:
        lines = answer_as_lines(kind, answer, self.lexicon, self.language)
        return (Message("Suggested: “{line}”", line=line) for line in lines)


def _hints_by_label(field: Battlefield, machine: MachineView) -> Iterator[tuple[str, list[Message]]]:
    stores = machine.stores
    if machine.state.launching:
        yield "starting inertia", []
    yield "move", [ON_THE_GROUND if field.on_ground else IN_SPACE]
    yield from ((thrust, []) for thrust in ("evasion thrust", "rm thrust", "cm thrust"))
    yield "pp", [Message("As in: hit 2, defence 1, spot 1")]
    yield "actions", [_use_of(machine.actions), *_special_actions(machine)]
    yield "attack", [Message("A weapon and each shot's aim (aim 2/1), or a melee method and its stance")]
    if stores and stores.shield:
        yield "defence", [Message("shield or evade")]
    yield "spotting direction", []
    if stores and stores.remotes and field.setup.scenario.allows_remotes:
        example = min(stores.remotes)
        yield "remote", [Message("One line for each that moves, as in: {remote}, 0512, facing 1", remote=example)]
    yield "standing orders", [STANDING]


def _use_of(actions: int) -> Message:
    """An example that the machine has the actions for."""
    spot = min(1, actions)
    fire = min(2, actions - spot)
    counts = {"count": actions, "aim": actions - spot - fire, "fire": fire, "spot": spot}
    return Message("Actions this turn: {count}. As in: aim {aim}, fire {fire}, spot {spot}", **counts)


def _special_actions(machine: MachineView) -> Iterator[Message]:
    if machine.stores and machine.stores.transforms:
        yield Message("To change form: transform before, or transform after")
    if machine.stores and machine.stores.docks_with:
        yield Message("To dock: dock {machine}", machine=machine.stores.docks_with[0])
    if machine.state.partner:
        yield Message("To part: undock")


def _whereabouts(options: Mapping[str, Sequence[Hex]]) -> Iterator[Message]:
    for remote, places in options.items():
        yield Message("{remote} can go to: {places}", remote=remote, places=_by_column(places))


def _by_column(places: Sequence[Hex]) -> list[str]:
    """Hexes as runs down each column, such as 0811-0813."""
    numbered = enumerate(sorted(places))
    runs = [[place for _, place in run] for _, run in groupby(numbered, key=lambda each: int(each[1]) - each[0])]
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in runs]


def _odds(option: AttackOdds) -> Message:
    needs = [*option.shots, *([option.blow] if option.blow else [])]
    if option.dazzles:
        return Message("it would be dazzled")
    if not needs:
        return Message("the attack cannot work from here")
    numbers = {language: "/".join(render(number_in_words(need), language) for need in needs) for language in LANGUAGES}
    odds = Message("hits on {needs} or less", needs=numbers)
    if option.closing:
        return Message("{odds}, once the remote weapons have moved in", odds=odds)
    return Message("{odds}, after a reaction move", odds=odds) if option.blow and not option.in_reach else odds


def _places(stations: Destinations) -> list[str]:
    return _some_of([f"{place} ({''.join(map(str, facings))})" for place, facings in stations.items()])


def _some_of(places: Sequence[str]) -> list[str]:
    return [*places] if len(places) <= MOST_STATIONS else [*places[:MOST_STATIONS], "…"]

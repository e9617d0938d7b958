"""A turn in which the steps that were handed over follow the master's entries (base-15)."""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tachiai.games.mecha.content.unit import Part
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.by_hand import rows
from tachiai.games.mecha.rules.by_hand.sheet import STEP_OF, Outcome, Row, RowKind
from tachiai.games.mecha.rules.by_hand.stretch import Stretch
from tachiai.games.mecha.rules.dice import chance_of
from tachiai.games.mecha.rules.events import Ruled
from tachiai.games.mecha.rules.hit_location import Locator
from tachiai.games.mecha.rules.hits import Firing, Harm, Hit, Landing, Volley, Wound
from tachiai.games.mecha.rules.house.rolls import with_tables_rolled
from tachiai.games.mecha.rules.need import Need
from tachiai.games.mecha.rules.orders import ACCEPT, Ruling
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.trials import Test
from tachiai.games.mecha.rules.turn import Turn

Detail = Callable[[Outcome, Ruling], Outcome]
"""Adds what follows from a test's passing or failing to its outcome."""
UNKNOWN = Outcome()
NOWHERE_YET, NO_WOUND_YET = Landing("", None, "table-13"), Wound(None, None, 0, 0)
"""What a hit is taken to do while its real dice are not thrown. Play that has seen these is always taken back."""


class RuledTurn(Turn):
    __slots__ = ("stretch",)

    def __init__(self, field: Battlefield, battle: Battle, stretch: Stretch) -> None:
        super().__init__(field, battle, stretch.step)
        self.stretch = stretch

    def roll(self, dice: str, machine: Machine, purpose: str, *, secret: bool = False) -> int:
        return self.stretch.roll(dice, purpose, secret, partial(super().roll, dice, machine, purpose, secret=secret))

    def take(self, test: Test) -> bool:
        if not self._is_handed(test.trial):
            return super().take(test)
        return bool(self._rule_test(test, lambda outcome, _: outcome).passed)

    def shoot(self, firing: Firing, need: Need, rule: str, at: Machine | Hex, thing: str | None = None) -> Volley:
        if not self._is_handed("hit"):
            return super().shoot(firing, need, rule, at, thing)
        test = Test("hit", firing.attacker, need, rule, firing.tag, at, None, thing, firing)
        outcome = self._rule_test(test, partial(self._with_volley, firing))
        return Volley(outcome.rounds or 0, bool(outcome.jams))

    def risk(self, test: Test, harm: Harm) -> Harm | None:
        if not self._is_handed(test.trial):
            return super().risk(test, harm)
        outcome = self._rule_test(test, partial(_with_harm, test, harm))
        return None if outcome.power is None else Harm(outcome.power, outcome.destruction or 0, outcome.place)

    def locate(self, hit: Hit, limb: Part | None) -> Landing:
        stretch, stand_ins = self.stretch, self.stretch.stand_ins
        if not self._is_handed("location"):
            landing = super().locate(hit, limb)
            return landing if stretch.stand_ins == stand_ins else NOWHERE_YET
        dice = SharedDice(self)
        locator = Locator(self.field, hit, dice.roll)
        row = stretch.open(rows.for_a_location(self, hit, limb, locator.places(limb)))
        place = (row.entry or ACCEPT).place
        ours = None if place and stretch.has_real_dice else locator.by_the_dice(limb)
        dice.rewind()
        landing = ours if ours and place in (None, _found(ours).place) else locator.at(str(place), limb)
        if stretch.stand_ins > stand_ins:
            self._record(row, UNKNOWN, UNKNOWN)
            return NOWHERE_YET
        self._record(row, _found(ours) if ours else UNKNOWN, _found(landing))
        return landing

    def assess(self, hit: Hit, spot: str) -> Wound:
        row = rows.for_damage(self, hit, spot) if self._is_handed("damage") else None
        return self._rule_damage(row, partial(super().assess, hit, spot), partial(self.lpp_for, hit, spot))

    def assess_building(self, firing: Firing, tag: str, place: Hex, destruction: int) -> Wound:
        row = rows.for_a_building(self, firing, tag, place, destruction) if self._is_handed("damage") else None
        return self._rule_damage(row, partial(super().assess_building, firing, tag, place, destruction), lambda _: 0)

    def _is_handed(self, kind: RowKind) -> bool:
        return STEP_OF[kind] in self.field.scenario.by_hand

    def _record(self, row: Row, ours: Outcome, outcome: Outcome, secret_of: Machine | None = None) -> None:
        self.stretch.close(replace(row, ours=ours, outcome=outcome), is_secret=secret_of is not None)
        audience = self.field.own_side(secret_of) if secret_of else None
        subject = (row.machine, row.hex, row.kind, row.other, row.other_hex, row.thing)
        self.log(Ruled(*subject, row.entry, ours, outcome, audience=audience))

    def _rule_test(self, asked: Test, detail: Detail) -> Outcome:
        stretch, stand_ins = self.stretch, self.stretch.stand_ins
        row = stretch.open(rows.for_a_test(self, asked), asked.is_secret)
        entry, test, roll = row.entry or ACCEPT, asked, None
        # Nobody is asked to throw for a result that the master has given.
        if entry.passed is None or asked.is_secret or not stretch.has_real_dice:
            test = with_tables_rolled(self, asked)
            roll = self.roll(row.dice, test.machine, test.purpose, secret=test.is_secret)
        ruled = replace(test, need=self._need_for(test, entry))
        ours, outcome = self._tested(test, roll), self._tested(ruled, roll)
        if entry.passed not in (None, outcome.passed):
            outcome = Outcome(passed=entry.passed)
        outcome = detail(outcome, entry)
        if stretch.stand_ins > stand_ins:
            self._record(row, self._tested(asked, None), Outcome(self._need_for(asked, entry).number))
        else:
            ours = ours if roll is None else detail(ours, ACCEPT)
            self._record(replace(row, need=test.need), ours, outcome, test.machine if test.is_secret else None)
        self.log_test(ruled, outcome.roll, bool(outcome.passed))
        return outcome

    def _tested(self, test: Test, roll: int | None) -> Outcome:
        return Outcome(test.need.number, roll, None if roll is None else test.is_passed_by(roll, self.field.tables))

    def _need_for(self, test: Test, entry: Ruling) -> Need:
        """The number that an entry gives a test. Where that is ours, so is its working."""
        base = entry.number if entry.book_number is None else entry.book_number
        added = () if entry.book_number is None else rows.amendments_in(self.field, test.need)
        if base is None or (number := base + sum(each.value for each in added)) == test.need.number:
            return test.need
        return Need(number, base, added, chance_of(test.table_in(self.field.tables), number))

    def _with_volley(self, firing: Firing, outcome: Outcome, entry: Ruling) -> Outcome:
        passed = bool(outcome.passed)
        rounds, jams = int(passed), False
        if outcome.roll is not None and outcome.number is not None:
            rounds, jams = firing.volley(self.field.tables.fire, outcome.number, outcome.roll, passed)
        landing = (entry.rounds or rounds) if passed else None
        return replace(outcome, rounds=landing, jams=jams if entry.jams is None else entry.jams)

    def _rule_damage(self, row: Row | None, by_the_dice: Callable[[], Wound], lpp_for: Callable[[int], int]) -> Wound:
        stretch, stand_ins = self.stretch, self.stretch.stand_ins
        row = row and stretch.open(row)
        entry = row.entry if row and row.entry else ACCEPT
        wound = ours = None if entry.damage is not None and stretch.has_real_dice else by_the_dice()
        if stretch.stand_ins > stand_ins:
            wound = ours = None
        if entry.damage is not None and (ours is None or entry.damage != ours.damage):
            wound = Wound(None, None, entry.damage, lpp_for(entry.damage))
        if wound and entry.lpp is not None:
            wound = wound._replace(lpp=entry.lpp)
        if row:
            self._record(row, _dealt(row, ours), _dealt(row, wound))
        return wound or NO_WOUND_YET


class SharedDice:
    """One hit's rolls for its location. The place that the master names is finished with the dice that ours had."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._made: defaultdict[str, deque[int]] = defaultdict(deque)
        self._left: defaultdict[str, deque[int]] = defaultdict(deque)

    def roll(self, dice: str, machine: Machine, purpose: str) -> int:
        left = self._left[purpose]
        result = left.popleft() if left else self._turn.roll(dice, machine, purpose)
        self._made[purpose].append(result)
        return result

    def rewind(self) -> None:
        self._left, self._made = self._made, defaultdict(deque)


def _with_harm(test: Test, harm: Harm, outcome: Outcome, entry: Ruling) -> Outcome:
    if not test.is_harmful(bool(outcome.passed)):
        return outcome
    power = harm.power if entry.power is None else entry.power
    destruction = harm.destruction if entry.destruction is None else entry.destruction
    return replace(outcome, power=power, destruction=destruction, place=entry.place or harm.spot)


def _found(landing: Landing) -> Outcome:
    """A landing as the master would name it. For the shield or a held weapon, that is not the arm."""
    is_carried = landing.spot is not None and "." not in landing.rolled
    return Outcome(place=landing.spot if is_carried else landing.rolled, lands=landing.spot)


def _dealt(row: Row, wound: Wound | None) -> Outcome:
    if wound is None:
        return UNKNOWN
    return Outcome(roll=wound.roll, damage=wound.damage, lpp=wound.lpp if "lpp" in row.takes else None)

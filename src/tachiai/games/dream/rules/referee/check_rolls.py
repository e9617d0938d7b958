"""Making, rolling and judging a check."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tachiai.games.dream.content.scenes import Trial
from tachiai.games.dream.content.skills import Condition, Kinds, Skill
from tachiai.games.dream.content.values import LARGEST, dice_in
from tachiai.games.dream.content.verbs import ON_A_CHECK
from tachiai.games.dream.rules.events.skills import CheckJudged, Purpose
from tachiai.games.dream.rules.referee import conditions, vitals
from tachiai.games.dream.rules.referee.checks import Change, Check
from tachiai.games.dream.rules.referee.passives import fitting, may_read_a_target, passive_changes
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Name

THE_GM: Name = "GM"


def new_check(room: RoomReader, dice: str = "2D6", difficulty: int | None = None) -> Check:
    options, thrown = room.options, dice_in(dice)
    return Check(
        count=thrown.count,
        sides=thrown.sides,
        base_difficulty=options.difficulty if difficulty is None else difficulty,
        base_critical=options.critical_value,
        criticals=options.criticals,
    )


def skill_check(room: RoomReader, skill: Skill) -> Check:
    bonus = (Change(skill.name, "achievement", skill.bonus),) if skill.bonus else ()
    return replace(new_check(room, skill.dice, skill.difficulty), damaging=skill.power is not None, changes=bonus)


def trial_check(room: RoomReader, trial: Trial) -> Check:
    return new_check(room, trial.dice, trial.difficulty)


def dodge_check(room: RoomReader, attack: Check | None) -> Check:
    """A dodge, against a fixed number or the attack's achievement (dream-26). A boost needs a special (dream-11)."""
    if attack is None:
        return new_check(room)
    difficulty = attack.achievement if room.options.dodge == "opposed" else None
    return replace(new_check(room, difficulty=difficulty), needs_special=attack.boost is not None)


def purpose_of(kinds: Kinds) -> Purpose:
    first = kinds[0]
    return first if first in ("attack", "dodge", "check") else "skill"


def standing_changes(
    room: RoomReader, figure: Figure, kinds: Kinds, targets: tuple[str, ...], known_only: bool = False
) -> list[Change]:
    """What passives and conditions do to a check: all that holds against each of its targets (dream-30)."""
    shared, *others = (
        passive_changes(room, figure, ON_A_CHECK, kinds, other, known_only)
        for other in _opponents(room, figure, targets)
    )
    for changes in others:
        shared = list(_also_in(changes, shared))
    return shared


def _opponents(room: RoomReader, figure: Figure, targets: tuple[str, ...]) -> Sequence[Figure | None]:
    return [room.figure(each) for each in targets] if targets and may_read_a_target(room, figure) else [None]


def _also_in(unmatched: list[Change], changes: list[Change]) -> Iterator[Change]:
    """The changes that are in both lists. Of two that add different amounts in one direction, the smaller."""
    for change in changes:
        alike = (each for each in unmatched if replace(each, add=change.add) == change and each.add * change.add > 0)
        if twin := change if change in unmatched else next(alike, None):
            unmatched.remove(twin)
            yield min(change, twin, key=lambda each: abs(each.add))


def with_passives(
    room: RoomReader, figure: Figure, check: Check, kinds: Kinds, targets: tuple[str, ...], known_only: bool
) -> Check:
    """A check with passives and any forced result. Passives were at work before any support skill, so go first."""
    passives = standing_changes(room, figure, kinds, targets, known_only)
    forced = figure.fate if check.forced is None else check.forced
    return replace(check, changes=(*passives, *check.changes), forced=None if known_only and figure.hidden else forced)


def rolled(
    room: RoomWriter, figure: Figure, check: Check, kinds: Kinds, targets: tuple[str, ...] = (), secret: bool = False
) -> Check:
    """Roll a check, using up what lasts for it. A secret one uses up nothing that players can see."""
    if secret and not figure.hidden:
        figure = replace(figure, fate=None)
    else:
        room.change_figure(figure.id, fate=None)
    check = thrown(room, figure, with_passives(room, figure, check, kinds, targets, known_only=False), kinds, secret)
    if not secret:
        count_a_check(room, figure, kinds, targets)
    return check


def count_a_check(
    room: RoomWriter, figure: Figure, kinds: Kinds, targets: tuple[str, ...], only: Name | None = None
) -> None:
    """Run down the conditions that last for the checks which they change, or `only` the one of that name."""
    scopes = [Scope(room, figure, other) for other in _opponents(room, figure, targets)]

    def has_changed_it(condition: Condition) -> bool:
        effects = fitting(condition.effects, ON_A_CHECK, kinds) if only in (None, condition.name) else ()
        return any(all(scope.meets(effect.needs) for scope in scopes) for effect in effects)

    conditions.run_down(room, figure.id, "checks", has_changed_it)


def thrown(room: RoomWriter, figure: Figure, check: Check, kinds: Kinds, secret: bool = False) -> Check:
    """A check with its dice thrown. Boosted dice count as 12, so none are (dream-10)."""
    if check.boost is not None:
        return replace(check, total=check.boost)
    roll = room.roll(figure, check.count, check.sides, purpose_of(kinds), secret)
    modifier = (Change(THE_GM, "achievement", roll.modifier),) if roll.modifier else ()
    return replace(check, total=sum(roll.values), changes=check.changes + modifier)


def judge(room: RoomWriter, figure: Figure, check: Check, kinds: Kinds, secret: bool = False) -> bool:
    if figure.hidden and check.forced == (unforced := replace(check, forced=None)).succeeds:
        # A ruling on a hidden NPC shows only where it overturns the dice (dream-1).
        check = unforced
    result = (check.achievement, check.succeeds, check.is_critical)
    audience = GM_ONLY if secret else None
    room.log(CheckJudged(room.name(figure.id), purpose_of(kinds), check, *result, _clause(check), audience=audience))
    if check.is_critical and not secret:
        room.note(figure.id, "critical")
    if check.earns_clover and secret and not figure.hidden:
        clovers = min(room.figure(figure.id).secret_clovers + 1, LARGEST)
        vitals.change_stat(room, figure.id, "secret_clovers", clovers, "dream-8")
    elif check.earns_clover:
        vitals.set_clovers(room, figure.id, room.figure(figure.id).clovers + 1, rule="dream-8")
    return check.succeeds


def _clause(check: Check) -> str:
    if check.forced is not None:
        return "dream-1"
    if check.needs_special:
        return "dream-11"
    if check.is_critical:
        return "dream-7" if check.damaging else "dream-8"
    return "dream-5"

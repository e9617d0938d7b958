"""Whether a record is what it claims to be: its hashes, its dice, and its rulings run again."""

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from tachiai.core import causes, corrections, record, transitions
from tachiai.core.dice import DiceState
from tachiai.core.entries import Entry, digest_of, head_of, origin
from tachiai.core.errors import RecordError, TachiaiError
from tachiai.core.events import Data, is_visible
from tachiai.core.history import History, as_data
from tachiai.core.protocol import AnyRules, FindGame
from tachiai.core.record import Excerpt, ExcerptEntry, Record
from tachiai.core.seeds import Vault, commitment, die
from tachiai.text import Message

# What forged data can make the rules raise, since they trust their own checkpoints.
MALFORMED = (msgspec.MsgspecError, LookupError, TypeError, ValueError, ArithmeticError, AttributeError, StopIteration)


class Verdict(Struct, frozen=True, kw_only=True):
    status: Literal["reproduced", "intact", "partial", "altered"]
    """`intact`: some rulings were made under older rules, and were not run again. `partial`: it is an excerpt."""
    head: str = ""
    entries: int = 0
    rolls_checked: int = 0
    rolls_unchecked: int = 0
    """Entered by hand, or from a seed that is not yet revealed."""
    place: str | None = None
    """Where it was altered, such as `entries[4].cause.orders.a.move`."""
    reason: Message | None = None


class AlteredError(RecordError):
    code = "altered"

    def __init__(self, place: str, reason: Message) -> None:
        super().__init__(
            Message("The record was altered at {place}: {reason}", place=place, reason=reason), field=place
        )
        self.reason = reason


def verify(data: object, find_game: FindGame, head: str | None = None) -> Verdict:
    """Raises RecordError for what is not a record, or is one from a later release."""
    found = record.read(data)
    try:
        try:
            check_hashes(found)
        except AlteredError as broken:
            raise _narrowed(broken, found, find_game) from None
        checked, unchecked = _check_dice(found)
        status = _check_rulings(found, find_game) if isinstance(found, Record) else "partial"
        if head is not None and head.strip().lower() not in (entry.head for entry in found.entries):
            raise AlteredError("head", Message("the head that you kept is not in this record's chain"))
    except AlteredError as altered:
        return Verdict(status="altered", place=altered.field, reason=altered.reason)
    return Verdict(
        status=status, head=found.head, entries=len(found.entries), rolls_checked=checked, rolls_unchecked=unchecked
    )


def _narrowed(broken: AlteredError, found: Record | Excerpt, find_game: FindGame) -> AlteredError:
    """A broken hash names the entry. The dice and the rules can often name the value in it."""
    try:
        _check_dice(found)
        if isinstance(found, Record):
            _check_rulings(found, find_game)
    except RecordError as closer:
        if isinstance(closer, AlteredError) and str(closer.field).startswith(str(broken.field)):
            return closer
    return broken


def check_hashes(found: Record | Excerpt) -> None:
    digest = head = origin(found.game)
    step = 0
    entries: Sequence[Entry | ExcerptEntry] = found.entries
    for number, entry in enumerate(entries):
        public = any(is_visible(event, None) for event in entry.events)
        step += public
        if isinstance(entry, Entry):
            digest = digest_of(entry, digest)
        head = head_of(entry.events, entry.step, entry.at, entry.digest or "", head)
        if entry.head != head or entry.step != step or (isinstance(entry, Entry) and entry.digest != digest):
            place = f"entries[{number}]"
            if isinstance(entry, Entry) and getattr(entry.cause, "setup", None) is not None:
                raise AlteredError(place, Message("this entry, with the content and options, does not match its hash"))
            raise AlteredError(place, Message("it does not match its hash"))
    if found.head != head:
        raise AlteredError("head", Message("it is not the end of the chain"))
    if isinstance(found, Record):
        if found.secret_digest != (found.secret and commitment(found.secret)):
            raise AlteredError("secret", Message("it does not match its hash"))
        for seat, sealed in found.sealed.items():
            if sealed.digest != record.sealed_digest(found.entries[-1], seat, sealed.request, sealed.order):
                raise AlteredError(f"sealed.{seat}", Message("it does not match its hash"))


def _events_of_kind(entries: Sequence[Entry | ExcerptEntry], kind: str) -> Iterator[tuple[str, Data]]:
    for number, entry in enumerate(entries):
        for place, event in enumerate(entry.events):
            if event.get("kind") == kind:
                yield f"entries[{number}].events[{place}]", event


def _check_dice(found: Record | Excerpt) -> tuple[int, int]:
    """This needs no rules, so it also serves an excerpt and a record from an older release."""
    place, checked, unchecked = "entries", 0, 0
    try:
        seeds: dict[tuple[str, bool], str] = {}
        hashes: dict[tuple[str, bool], str] = {}
        for place, opened in _events_of_kind(found.entries, "epoch_opened"):  # noqa: B007 (`place` is reported)
            hashes[opened["epoch"], False] = opened["seed_hash"]
            hashes[opened["epoch"], True] = opened["secret_seed_hash"]
        for place, shown in _events_of_kind(found.entries, "seed_revealed"):
            seeds[shown["epoch"], shown["secret"]] = shown["seed"]
            if commitment(shown["seed"]) != hashes[shown["epoch"], shown["secret"]]:
                raise AlteredError(f"{place}.seed", Message("the seed does not match the hash published before play"))
        if isinstance(found, Record) and found.secret:
            seeds = {key: Vault(found.secret, seeds).seed(*key) for key in hashes}
            if any(commitment(seed) != hashes[key] for key, seed in seeds.items()):
                raise AlteredError("secret", Message("the seed does not match the hash published before play"))
        entropy = [event["value"] for _, event in _events_of_kind(found.entries, "entropy_added")]
        for place, roll in _events_of_kind(found.entries, "rolled"):
            seed = seeds.get((roll["epoch"], roll["audience"] is not None))
            if seed is None or roll["source"] != "seed":
                unchecked += 1
            elif roll["values"] == _dice_from(seed, entropy, roll):
                checked += 1
            else:
                raise AlteredError(f"{place}.values", Message("the seed gives other dice"))
    except MALFORMED as error:
        raise AlteredError(place, record.damaged(error).message) from error
    return checked, unchecked


def _dice_from(seed: str, entropy: list[str], roll: Data) -> list[int]:
    indexes = range(roll["index"], roll["index"] + len(roll["values"]))
    return [die(seed, entropy, roll["turn"], roll["actor"], roll["purpose"], n, roll["sides"]) for n in indexes]


def _check_rulings(found: Record, find_game: FindGame) -> Literal["reproduced", "intact"]:
    game = record.game_of(found.game, found.entries, find_game)
    history = History(game, Vault(found.secret, record.revealed_seeds(found.entries)), found.entries)
    rules: AnyRules | None = None
    for number, entry in enumerate(found.entries):
        try:
            if getattr(entry.cause, "setup", None) is not None:
                rules = history.rules_before(number + 1)
            if entry.revision == game.revision and rules is not None:
                _compare(number, entry, _run_again(history, number, rules))
        except AlteredError:
            raise
        except (TachiaiError, *MALFORMED) as error:
            reason = error.message if isinstance(error, TachiaiError) else record.damaged(error).message
            raise AlteredError(f"entries[{number}].cause", reason) from error
    if not isinstance(found.entries[0].cause, causes.Opening):
        raise AlteredError("entries[0].cause", Message("a record starts with its setup"))
    return "reproduced" if all(entry.revision == game.revision for entry in found.entries) else "intact"


def _run_again(history: History, number: int, rules: AnyRules) -> transitions.Outcome | None:
    cause, vault = history.entries[number].cause, history.vault
    if isinstance(cause, causes.Opening):
        before = history.position_before(number, history.rules_before(number)) if number else None
        entropy = before.dice.entropy if before and before.dice else ()
        dice = DiceState(cause.real_dice, entropy) if history.game.rolls_dice else None
        return transitions.opening(rules, vault, dice, before.asked if before else {})
    if isinstance(cause, causes.Correction):
        return corrections.correct(history, number, cause)[1]
    if isinstance(cause, causes.Note):
        return None
    position = history.position_before(number, rules)
    if isinstance(cause, causes.Upgrade):
        return corrections.upgrade(rules, position, history.game.revision)
    if isinstance(cause, causes.Entered):
        return transitions.enter_dice(rules, vault, position, cause)
    if isinstance(cause, causes.Ruling):
        waiting = transitions.left_waiting(rules, position.state, cause)
        return transitions.rule_on(rules, vault, position, transitions.checked(rules, position.state, cause), waiting)
    return transitions.handle_dice(vault, position, cause)


def _compare(number: int, entry: Entry, outcome: transitions.Outcome | None) -> None:
    expected = {"events": outcome[1], "checkpoint": outcome[0]} if outcome else {"checkpoint": None}
    stored = {key: getattr(entry, key) for key in expected}
    if (path := _first_difference(as_data(expected), as_data(stored))) is not None:
        raise AlteredError(f"entries[{number}]{path}", Message("the rules give something else for this entry's cause"))


def _first_difference(expected: object, stored: object) -> str | None:
    if expected == stored:
        return None
    if isinstance(expected, dict) and isinstance(stored, dict):
        key = next(
            key for key in expected | stored if (key in expected, expected.get(key)) != (key in stored, stored.get(key))
        )
        return f".{key}{_first_difference(expected.get(key), stored.get(key)) or ''}"
    if isinstance(expected, list) and isinstance(stored, list):
        for index, pair in enumerate(zip(expected, stored, strict=False)):
            if (path := _first_difference(*pair)) is not None:
                return f"[{index}]{path}"
    return ""

"""Whether a record is what it claims to be: its hashes, its dice, and its rulings run again."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core import causes, corrections, record, transitions
from tachiai.core.chunk_reader import first_badly_linked
from tachiai.core.dice import DiceState, key_of_rolled
from tachiai.core.entries import Entry, digest_of, head_of, origin
from tachiai.core.epoch_runs import without_runs
from tachiai.core.errors import RecordError, TachiaiError
from tachiai.core.events import Data, is_visible
from tachiai.core.history import History, as_data
from tachiai.core.protocol import AnyRules
from tachiai.core.record import Excerpt, ExcerptEntry, Record
from tachiai.core.registry import find_game
from tachiai.core.seeds import ROOT, Seeds, commitment, die, seed_from
from tachiai.text import Message
from tachiai.text.spelling import fold

# What forged data can make the rules raise, since they trust their own checkpoints.
MALFORMED = (
    msgspec.MsgspecError,
    LookupError,
    TypeError,
    ValueError,
    ArithmeticError,
    AttributeError,
    StopIteration,
    RecursionError,
)


class Verdict(Struct, frozen=True, kw_only=True):
    status: Literal["reproduced", "intact", "partial", "altered"]
    """`intact`: some rulings were made under older rules, and were not run again. `partial`: it is an excerpt."""
    head: str = ""
    entries: int = 0
    rolls_checked: int = 0
    rolls_unchecked: int = 0
    """The rolls that were entered by hand, or came from a seed that is not yet revealed."""
    place: str | None = None
    """Where it was altered, such as `entries[4].events[1].values`."""
    reason: Message | None = None


class AlteredError(RecordError):
    code = "altered"

    def __init__(self, place: str, reason: Message) -> None:
        super().__init__(
            Message("The record was altered at {place}: {reason}", place=place, reason=reason), field=place
        )
        self.reason = reason


def verify(data: object, head: str | None = None) -> Verdict:
    """Check a record or an excerpt. Raises RecordError for what is neither, or comes from a later release."""
    found = record.read(data)
    kept = None if head is None else _as_head(head)
    try:
        try:
            check_hashes(found)
        except AlteredError as broken:
            raise _narrowed(broken, found) from None
        checked, unchecked = _check_dice(found)
        status = _check_rulings(found) if isinstance(found, Record) else "partial"
        if kept is not None and kept not in (entry.head for entry in found.entries):
            raise AlteredError("head", Message("the head that you kept is not in this record's chain"))
    except AlteredError as altered:
        return Verdict(status="altered", place=altered.field, reason=altered.reason)
    return Verdict(
        status=status, head=found.head, entries=len(found.entries), rolls_checked=checked, rolls_unchecked=unchecked
    )


def _as_head(typed: str) -> str:
    """A head as somebody typed it. One that was cut short is refused, or an honest record would look altered."""
    head = fold(typed)
    if not re.fullmatch("[0-9a-f]{64}", head):
        raise RecordError(Message("A head is 64 hexadecimal digits. Check that all of it was copied."), field="head")
    return head


def _narrowed(broken: AlteredError, found: Record | Excerpt) -> AlteredError:
    """The most exact place of an alteration. A broken hash names the entry, and the dice or rules often the value."""
    try:
        _check_dice(found)
        if isinstance(found, Record):
            _check_links(found)
            _check_rulings(found)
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
            if isinstance(entry, Entry) and entry.setup is not None:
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
        _check_links(found)


def _check_links(found: Record) -> None:
    if (number := first_badly_linked(found.entries)) is not None:
        reason = Message("it links to content that is not stored before it, or to far too much")
        raise AlteredError(f"entries[{number}].checkpoint", reason)


def _events_of_kind(entries: Sequence[Entry | ExcerptEntry], *kinds: str) -> Iterator[tuple[str, Data]]:
    for number, entry in enumerate(entries):
        for place, event in enumerate(entry.events):
            if event["kind"] in kinds:
                yield f"entries[{number}].events[{place}]", event


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    """Report data that cannot be read, or that the rules refuse, as an alteration at this place."""
    try:
        yield
    except AlteredError:
        raise
    except TachiaiError as error:
        raise AlteredError(place, error.message) from error
    except MALFORMED as error:
        raise AlteredError(place, record.damaged(error).message) from error


def _known_seeds(found: Record | Excerpt) -> dict[tuple[str, bool], str]:
    """The seeds that the record gives, by epoch and secrecy, each checked against the hash published for it."""
    mismatch = Message("the seed does not match the hash published before play")
    seeds: dict[tuple[str, bool], str] = {}
    hashes: dict[tuple[str, bool], str] = {}
    for place, event in _events_of_kind(found.entries, "epoch_opened", "seed_revealed"):
        with _blaming(place):
            if event["kind"] == "epoch_opened":
                # The first hash binds, or a second could bring in another seed.
                hashes.setdefault((event["epoch"], False), event["seed_hash"])
                hashes.setdefault((event["epoch"], True), event["secret_seed_hash"])
                hashes.setdefault((ROOT, False), event["root_hash"])
                hashes.setdefault((ROOT, True), event["secret_root_hash"])
            elif commitment(event["seed"]) == hashes[event["epoch"], event["secret"]]:
                seeds[event["epoch"], event["secret"]] = event["seed"]
                if event["epoch"] == ROOT and not _gives_every_seed(event["seed"], event["secret"], hashes):
                    raise AlteredError(f"{place}.seed", Message("an epoch's seed does not come from this root"))
            else:
                raise AlteredError(f"{place}.seed", mismatch)
    if isinstance(found, Record) and found.secret:
        seeds = {key: Seeds(found.secret, seeds).seed(*key) for key in hashes}
        if any(commitment(seed) != hashes[key] for key, seed in seeds.items()):
            raise AlteredError("secret", mismatch)
    return seeds


def _gives_every_seed(root: str, secret: bool, hashes: dict[tuple[str, bool], str]) -> bool:
    epochs = [epoch for epoch, kind in hashes if kind == secret and epoch != ROOT]
    return all(commitment(seed_from(root, epoch)) == hashes[epoch, secret] for epoch in epochs)


def _check_dice(found: Record | Excerpt) -> tuple[int, int]:
    """Count the rolls that their seeds confirm, and those unchecked. It needs no rules, so any revision will do."""
    seeds, checked, unchecked = _known_seeds(found), 0, 0
    entropy: list[str] = []
    # A roll that is made again with the same dice keeps the randomness that there was before.
    counts_at_roll: dict[str, set[int]] = {}
    for place, event in _events_of_kind(found.entries, "rolled", "entropy_added"):
        with _blaming(place):
            if event["kind"] == "entropy_added":
                entropy.append(event["value"])
                continue
            seed = seeds.get((event["epoch"], event["audience"] is not None))
            counts = counts_at_roll.setdefault(key_of_rolled(event), set())
            counts.add(len(entropy))
            if seed is None or event["source"] != "seed":
                unchecked += 1
            elif any(event["values"] == _dice_from(seed, entropy[:count], event) for count in counts):
                checked += 1
            else:
                raise AlteredError(f"{place}.values", Message("the seed gives other dice"))
    return checked, unchecked


def _dice_from(seed: str, entropy: list[str], roll: Data) -> list[int]:
    indexes = range(roll["index"], roll["index"] + len(roll["values"]))
    return [die(seed, entropy, roll["turn"], roll["actor"], roll["purpose"], n, roll["sides"]) for n in indexes]


def _check_rulings(found: Record) -> Literal["reproduced", "intact"]:
    game = record.game_in(found, find_game)
    history = History(game, Seeds(found.secret, record.revealed_seeds(found.entries)), found.entries)
    if not isinstance(found.entries[0].cause, causes.Opening) or found.entries[0].cause.setup is None:
        raise AlteredError("entries[0].cause", Message("a record starts with its setup"))
    rules: AnyRules | None = None
    for number, entry in enumerate(found.entries):
        if number and entry.revision < found.entries[number - 1].revision:
            raise AlteredError(f"entries[{number}].revision", Message("a match never goes back to older rules"))
        with _blaming(f"entries[{number}].cause"):
            if entry.setup is not None:
                rules = history.rules_before(number + 1)
            if entry.revision == game.revision and rules is not None:
                _compare(history, number, rules, _run_again(history, number, rules))
    return "reproduced" if all(entry.revision == game.revision for entry in found.entries) else "intact"


def _run_again(history: History, number: int, rules: AnyRules) -> transitions.Transition | None:
    cause, seeds = history.entry(number).cause, history.seeds
    if isinstance(cause, causes.Opening):
        before = history.position_before(number, history.rules_before(number)) if number else None
        entropy = before.dice.entropy if before and before.dice else ()
        dice = DiceState(cause.real_dice, entropy) if history.game.rolls_dice else None
        return transitions.opening(rules, seeds, dice, before.asked if before else {})
    if isinstance(cause, causes.Correction):
        return corrections.correct(history, number, cause)[1]
    if isinstance(cause, causes.Note):
        return None
    position = history.position_before(number, rules)
    if isinstance(cause, causes.Upgrade):
        return corrections.upgrade(rules, position, history.game.revision)
    if isinstance(cause, causes.Entered):
        return transitions.enter_dice(rules, seeds, position, cause)
    if isinstance(cause, causes.Ruling):
        _check_due(rules, position, cause)
        waiting = transitions.left_waiting(rules, position.state, cause)
        return transitions.rule_on(rules, seeds, position, transitions.checked(rules, position.state, cause), waiting)
    return transitions.handle_dice(seeds, position, cause)


def _check_due(rules: AnyRules, position: causes.Position, ruling: causes.Ruling) -> None:
    """Refuse a ruling that play would not have made: after the end, amid a roll, or on part of a group's orders."""
    asks = rules.asks(position.state)
    groups = [{seat for seat in asks if asks[seat].group == ask.group} for ask in asks.values()] or [set()]
    is_partial = isinstance(ruling, causes.Orders) and set(ruling.orders) not in groups
    if is_partial or position.rolling is not None or rules.result(position.state) is not None:
        raise RecordError(Message("the match was not waiting for this"))


def _compare(history: History, number: int, rules: AnyRules, outcome: transitions.Transition | None) -> None:
    entry = history.entry(number)
    expected: Data = {"events": outcome[1], "checkpoint": outcome[0]} if outcome else {"checkpoint": None}
    stored = {key: getattr(entry, key) for key in expected}
    if outcome and (checkpoint := entry.checkpoint):
        stored["checkpoint"] = replace(checkpoint, dice=checkpoint.dice and without_runs(checkpoint.dice))
        if checkpoint.links:
            position = stored["checkpoint"] = history.position_before(number + 1, rules)
            # The two states share their unchanged chunks, so they compare quickly as long as they are not encoded.
            if position.state == outcome[0].state:
                expected["checkpoint"] = replace(outcome[0], state=None)
                stored["checkpoint"] = replace(position, state=None)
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

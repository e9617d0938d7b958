"""Giving a post's orders and acts to a match. A post is taken whole, or refused with every problem and its line."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from tachiai.core.errors import FaultyOrderError, OrderError, Problem, StaleRequestError
from tachiai.core.events import Data
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.mail import guided
from tachiai.games.mecha.mail.posts import Answer, Post, PostedAct
from tachiai.games.mecha.mail.sender import addressed_post, field_of
from tachiai.games.mecha.rules.order_validation import asked_of
from tachiai.text import Message


@dataclass
class CheckedPost:
    post: Post
    acts: list[tuple[str, Data]] = field(default_factory=list)
    orders: dict[str, Data] = field(default_factory=dict)
    """Each seat's order."""
    understood: list[Message] = field(default_factory=list)

    @property
    def seats(self) -> list[str]:
        return list(dict.fromkeys([*(seat for seat, _ in self.acts), *self.orders]))

    def hand_to(self, match: TableMatch) -> None:
        for seat, act in self.acts:
            match.act(seat, act)
        # A replacement goes first, since the order that was missing resolves the phase.
        for seat in sorted(self.orders, key=lambda seat: match.sealed(seat) is None):
            match.submit(seat, self.orders[seat])


def checked_post(match: TableMatch, text: str, sender: str | None = None) -> CheckedPost:
    """Read a post and try it on a copy of the match, which does not change. Raises FaultyOrderError."""
    seat_of = field_of(match).seat
    _require_players_move(match)
    if match.state.choosing:
        post, seat, order = guided.answered(match, text, sender)
        return CheckedPost(post, [], {seat: order}, [match.rules.describe_order(match.checked(seat, order), seat)])
    post = addressed_post(match, text, sender)
    delivery, trial = CheckedPost(post), match.fork()
    trial.hold(True)
    for act in post.acts:
        _try_act(trial, seat_of(act.machine), act, delivery)
    for seat in dict.fromkeys(seat_of(answer.machine) for answer in post.answers):
        # An accepted resignation can leave nothing to order.
        if seat in trial.open_requests:
            _try_order(trial, seat, [each for each in post.answers if seat_of(each.machine) == seat], delivery)
    if post.has_errors:
        raise FaultyOrderError(post.problems_in_order())
    for answer in post.answers:
        if answer.kind == "plans" and seat_of(answer.machine) in delivery.orders:
            post.problems += remarks_on(trial, answer, "warnings")
    return delivery


def _require_players_move(match: TableMatch) -> None:
    if match.result is not None:
        raise StaleRequestError(Message("The match is over."))
    if match.awaits_dice:
        raise OrderError(Message("A roll is being waited for. Enter it first, or go back."))
    if match.state.awaits_master:
        raise OrderError(Message("The master's rulings are awaited, and no post can be entered before them."))


def _try_act(trial: TableMatch, seat: str, act: PostedAct, delivery: CheckedPost) -> None:
    seen = len(trial.events(seat))
    try:
        trial.act(seat, act.data)
    except OrderError as error:
        faults = error.problems if isinstance(error, FaultyOrderError) else [Problem(error.message, rule=error.rule)]
        delivery.post.problems += (replace(fault, path=(), line=act.line) for fault in faults)
        return
    delivery.acts.append((seat, act.data))
    delivery.understood += filter(None, (trial.rules.narrate(event, seat) for event in trial.events(seat, seen)))


def _try_order(trial: TableMatch, seat: str, answers: list[Answer], delivery: CheckedPost) -> None:
    """Check one seat's answers as an order. A machine that the post leaves out keeps what is sealed for it."""
    post, kind, sealed = delivery.post, answers[0].kind, trial.sealed(seat)
    given = {answer.machine: answer for answer in answers}
    kept = sealed["order"] if sealed else {}
    order = kept | {kind: kept.get(kind, {}) | {machine: answer.data for machine, answer in given.items()}}
    order |= post.with_plans if kind == "plans" else {}
    missing = [each for each in asked_of(field_of(trial), trial.state, seat) if each not in given]
    if missing and not sealed and not post.has_errors:
        message = Message("The post has no order for {machines}. To do nothing, answer “none”.", machines=missing)
        post.problems.append(Problem(message))
    try:
        checked = trial.checked(seat, order)
    except FaultyOrderError as error:
        for problem in error.problems:
            answer = given.get(str(problem.path[1])) if len(problem.path) > 1 else None
            post.problems.append(answer.located(replace(problem, path=problem.path[2:])) if answer else problem)
        return
    delivery.orders[seat] = order
    delivery.understood.append(trial.rules.describe_order(checked, seat))


def remarks_on(match: TableMatch, plan: Answer, which: str) -> Iterator[Problem]:
    """A preview's "problems" or "warnings", each on its line."""
    preview = match.preview(field_of(match).seat(plan.machine), {"machine": plan.machine, "plan": plan.data})
    for remark in preview[which]:
        message, path = Message("{text}", text=remark["text"]), tuple(filter(None, remark["field"].split(".")))
        yield plan.located(Problem(message, path, severity="warning", rule=remark["rule"]))

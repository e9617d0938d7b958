"""Whose post it is, and whether it answers what the match is asking now."""

from tachiai.core.errors import ContentError, FaultyOrderError, OrderError, Problem
from tachiai.core.events import MASTER
from tachiai.core.protocol import AnyRules
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.content.spellings import meant
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.mail.file_kind import NO_ORDERS
from tachiai.games.mecha.mail.labels import CHIEF
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.posts import NAMELESS, Answer, Post, post_from
from tachiai.games.mecha.narration.words import PHASES
from tachiai.games.mecha.rules.battle_rules import BattleRules
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.order_validation import asked_of
from tachiai.text import Message


def battle_rules(rules: AnyRules) -> BattleRules:
    if not isinstance(rules, BattleRules):
        raise OrderError(Message("Only a mecha battle can be played by posts."))
    return rules


def field_of(match: TableMatch) -> Battlefield:
    return battle_rules(match.rules).field


def players_seats(match: TableMatch) -> list[str]:
    """A master who rules by hand has a seat too (base-15)."""
    return [seat for seat in match.seats if seat != MASTER]


def seat_named(match: TableMatch, typed: str) -> str:
    seats = players_seats(match)
    if (seat := meant(typed, seats)) not in seats:
        raise OrderError(not_among(typed, seats), field="seat")
    return seat


def addressed_post(match: TableMatch, text: str, sender: str | None) -> Post:
    """Read a post for a match. Whatever is not for its open requests becomes a problem, and is taken out."""
    field, sender = field_of(match), sender and seat_named(match, sender)
    own = [machine for machine in field.entrants if field.seat(machine) == sender]
    likely = asked_of(field, match.state, sender or "") or own
    facings = {key: machine.facing for key, machine in match.state.machines.items()}
    try:
        post = post_from(text, Lexicon(field, likely[0] if len(likely) == 1 else None, facings))
    except ContentError as error:
        raise FaultyOrderError(error.problems) from None
    if not (post.answers or post.acts or post.has_errors):
        post.problems.append(Problem(NO_ORDERS))
    for act in post.acts:
        if act.machine == NAMELESS and own and "dazzle" not in act.data:
            act.machine = own[0]
    _check_turn(match, post)
    _keep_to_one_sender(field, post, sender)
    post.answers = [answer for answer in post.answers if _is_asked(match, post, answer)]
    return post


def _check_turn(match: TableMatch, post: Post) -> None:
    now = match.state.turn
    for line, turn in post.turns.items():
        if turn != now:
            message = Message("This post is for turn {turn}, but the match is in turn {now}.", turn=turn, now=now)
            # Checking it against another turn's state would only add noise.
            raise FaultyOrderError([Problem(message, line=line)])


def _keep_to_one_sender(field: Battlefield, post: Post, sender: str | None) -> None:
    """Refuse orders for machines that are not the sender's, or a player could slip one in for an enemy."""
    machines = list(dict.fromkeys([*(each.machine for each in post.answers), *(each.machine for each in post.acts)]))
    named = [machine for machine in machines if machine != NAMELESS]
    refusals = {}
    for machine in machines:
        if machine == NAMELESS:
            refusals[machine] = Message("Say which machine this is for, with a line such as “Machine: a” above it.")
        elif sender and field.seat(machine) != sender:
            refusals[machine] = Message("{name} is not the sender's machine.", name=field.names[machine])
        elif not sender and field.side(machine) != field.side(named[0]):
            refusals[machine] = Message("One post cannot give orders for two sides. Enter each post by itself.")
    post.problems += (Problem(message, line=post.headings[machine]) for machine, message in refusals.items())
    post.answers = [answer for answer in post.answers if answer.machine not in refusals]
    post.acts = [act for act in post.acts if act.machine not in refusals]


def _is_asked(match: TableMatch, post: Post, answer: Answer) -> bool:
    field = field_of(match)
    request = match.open_requests.get(field.seat(answer.machine))
    if request is None or answer.machine not in match.state.asked:
        message = Message("Nothing is being asked of {name} now.", name=field.names[answer.machine])
    elif answer.kind == request.kind:
        return True
    elif request.kind == "plans":
        message = Message("This is asked later in the turn. To decide it in the plan, give “Standing orders”.")
    else:
        message = Message(
            "This line does not answer the question. The phase is {phase}, and its label is “{label}”.",
            phase=PHASES[match.state.phase],
            label=CHIEF[request.kind].word.written,
        )
    post.problems.append(Problem(message, line=answer.section.line))
    return False

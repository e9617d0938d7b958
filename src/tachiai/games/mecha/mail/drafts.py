"""Plans that are still being written, to and from text. They need not be legal."""

from collections.abc import Mapping

import msgspec

from tachiai.core.errors import FaultyOrderError, Problem
from tachiai.core.events import Data
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.mail.delivery import remarks_on
from tachiai.games.mecha.mail.posts import Post
from tachiai.games.mecha.mail.sender import addressed_post, field_of
from tachiai.games.mecha.mail.writer import order_as_text
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Order, Plan
from tachiai.text import Language, Message


def drafts_in(match: TableMatch, text: str, seat: str) -> Post:
    """The plans in a pasted text. Raises FaultyOrderError if it is unreadable. A breach of the rules is a warning."""
    post = addressed_post(match, text, seat)
    only_plans = Message("Only plans can be pasted here.")
    post.problems += (Problem(only_plans, line=act.line) for act in post.acts)
    post.problems += [Problem(only_plans)] if post.with_plans else []
    if post.has_errors:
        raise FaultyOrderError(post.problems_in_order())
    for plan in post.answers:
        post.problems += (*remarks_on(match, plan, "problems"), *remarks_on(match, plan, "warnings"))
        # It has been checked, and would go out of date with the next click.
        plan.data.pop("stated", None)
    return post


def drafts_as_text(match: TableMatch, drafts: Mapping[str, Data], language: Language) -> str:
    """Drafts as a post. A legal plan is written with all that the referee fills in (mecha-5-2a)."""
    field, plans = field_of(match), {}
    for machine, draft in drafts.items():
        preview = match.preview(field.seat(machine), {"machine": machine, "plan": draft})
        plans[machine] = typed(draft, Plan) if preview["problems"] else msgspec.convert(preview["plan"], Plan)
    return order_as_text(field, Order(plans=plans), language, match.state.turn)

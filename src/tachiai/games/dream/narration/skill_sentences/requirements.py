"""What a skill needs and costs, in words."""

from collections.abc import Iterable

from tachiai.games.dream.content.formulas import variable_named
from tachiai.games.dream.content.requirements import Cost, Happening, Requirement, Span
from tachiai.games.dream.narration.skill_sentences.formulas import ON_A_SHEET, in_words, quantity, variables
from tachiai.games.dream.narration.skill_sentences.parties import YOU, Party, Roles
from tachiai.games.dream.narration.skill_sentences.prose import all_true
from tachiai.text import Message

DONE: dict[Happening, tuple[Message, Message]] = {
    "boosted": (Message("done::used a Kizuna Boost"), Message("done::did not use a Kizuna Boost")),
    "attacked": (Message("done::attacked"), Message("done::did not attack")),
    "hit": (Message("done::landed a hit"), Message("done::landed no hit")),
    "missed": (Message("done::missed with an attack"), Message("done::missed with no attack")),
    "critical": (Message("done::rolled a critical"), Message("done::rolled no critical")),
    "dodged": (Message("done::dodged an attack"), Message("done::dodged no attack")),
    "hurt": (Message("done::took damage"), Message("done::took no damage")),
    "moved": (Message("done::moved"), Message("done::did not move")),
    "fell": (Message("done::fell"), Message("done::did not fall")),
}
SPANS: dict[Span, Message] = {
    "battle": Message("span::in this battle"),
    "round": Message("span::in this round"),
    "last_round": Message("span::in the last round"),
    "earlier": Message("span::before this round"),
}


def all_met(needs: Iterable[Requirement], roles: Roles) -> Message:
    return all_true(fact(each, roles) for each in needs)


def fact(need: Requirement, roles: Roles) -> Message:
    """What is so when a requirement is met."""
    party = roles.party(need.who)
    if need.happened:
        done, not_done = DONE[need.happened]
        values = {"who": party.name, "did": not_done if need.unless else done, "when": SPANS[need.during]}
        return Message("fact::{who} {did} {when}", **values)
    if need.has:
        return _bearing(party, need.has, need.unless)
    return _comparison(need, roles)


def _comparison(need: Requirement, roles: Roles) -> Message:
    value, bounds = in_words(need.value or "?", roles, need.who), _bounds(need, roles)
    if need.unless and need.at_least is None and need.at_most is not None:
        return Message("fact::{value} is more than {most}", value=value, most=quantity(need.at_most, roles, need.who))
    if need.unless and need.at_most is None and need.at_least is not None:
        return Message(
            "fact::{value} is less than {least}", value=value, least=quantity(need.at_least, roles, need.who)
        )
    if need.unless:
        return Message("fact::{value} is not {bounds}", value=value, bounds=bounds)
    return Message("fact::{value} is {bounds}", value=value, bounds=bounds)


def _bearing(party: Party, condition: str, unless: bool) -> Message:
    if party == YOU and unless:
        return Message("you do not have the condition “{condition}”", condition=condition)
    if party == YOU:
        return Message("you have the condition “{condition}”", condition=condition)
    if unless:
        return Message("{who} does not have the condition “{condition}”", who=party.name, condition=condition)
    return Message("{who} has the condition “{condition}”", who=party.name, condition=condition)


def _bounds(need: Requirement, roles: Roles) -> object:
    least, most = (None if each is None else quantity(each, roles, need.who) for each in (need.at_least, need.at_most))
    if least is None:
        return Message("bounds::at most {most}", most="?" if most is None else most)
    if most is None:
        return Message("bounds::at least {least}", least=least)
    return least if least == most else Message("bounds::from {least} to {most}", least=least, most=most)


def price(cost: Cost, roles: Roles) -> Message:
    word = variable_named(cost.pay).word
    what, size = ON_A_SHEET[word] if word else cost.pay, quantity(cost.amount, roles)
    if variables(cost.amount):
        return Message("cost::{what} equal to {amount}", what=what, amount=size)
    if (word, cost.amount) == ("clovers", 1):
        return Message("cost::1 clover")
    return Message("cost::{amount} {what}", what=what, amount=size)

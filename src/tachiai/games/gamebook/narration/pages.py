"""All that a page says, in words. At the table, its caption has only what bears on the next move (`comment_on`)."""

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Critical, Effect, Page, Redirect
from tachiai.games.gamebook.narration.boosts import points_in_words
from tachiai.games.gamebook.narration.conditions import condition_in_words
from tachiai.games.gamebook.narration.effects import effect_in_words, what_it_does
from tachiai.games.gamebook.narration.moves import doubling_and_recoil
from tachiai.games.gamebook.narration.words import Words, all_of, any_of, comment_on
from tachiai.text import Message


def rules_of_page(page: Page, words: Words) -> list[Message]:
    """A sentence for each of its rules but its range and score. They speak of the page's own fighter."""
    lines = comment_on(replace(page, note=""), words)
    if page.lose:
        lines.append(Message("Loses the {gear}.", gear=all_of(page.lose, words)))
    if page.regain:
        lines.append(Message("Gets back the {gear}.", gear=all_of(page.regain, words)))
    if page.heal:
        lines.append(Message("Heals {amount}.", amount=page.heal))
    if page.critical:
        lines.append(critical_in_words(page.critical, words))
    lines += conditional_rules(page, words)
    if page.note:
        lines.append(Message("Note: {note}", note=page.note))
    return lines


def conditional_rules(page: Page, words: Words) -> list[Message]:
    """The rules that a page's condition governs, each with that condition if there is one (duel-43)."""
    lines = [redirect_in_words(page.redirect)] if page.redirect else []
    if page.effect:
        lines.append(_if_hit(page.effect, Message("Effect: {effect}.", effect=effect_in_words(page.effect, words))))
    if page.inflict:
        inflicts = Message("Effect on the opponent: {effect}.", effect=effect_in_words(page.inflict, words))
        lines.append(_if_hit(page.inflict, inflicts))
    if gains := {name: amount for name, amount in page.gain.items() if amount > 0}:
        lines.append(Message("Gets back {things}.", things=points_in_words(gains, words)))
    if losses := {name: -amount for name, amount in page.gain.items() if amount < 0}:
        lines.append(Message("Loses {things}.", things=points_in_words(losses, words)))
    lines += doubling_and_recoil(page.double, page.recoil)
    if page.condition is None:
        return lines
    asked = condition_in_words(page.condition, words)
    lines = [Message("If {condition}: {rule}", condition=asked, rule=line) for line in lines]
    if page.otherwise:
        lines.append(Message("Unless {condition}, turn to page {page} instead.", condition=asked, page=page.otherwise))
    return lines


def _if_hit(effect: Effect, rule: Message) -> Message:
    return Message("On a hit: {rule}", rule=rule) if effect.if_hit else rule


def redirect_in_words(redirect: Redirect) -> Message:
    if redirect.always:
        return Message("The opponent goes to page {to}.", to=redirect.to)
    if redirect.from_pages:
        pages = any_of(map(str, redirect.from_pages), {})
        return Message("An opponent on page {pages} goes to page {to}.", pages=pages, to=redirect.to)
    return Message("An opponent on a page with a score goes to page {to}.", to=redirect.to)


def critical_in_words(critical: Critical, words: Words) -> Message:
    does = [Message("loses the {gear}", gear=all_of(critical.lose, words))] if critical.lose else []
    does += what_it_does(Effect(modifier=critical.modifier, on=critical.on, no=critical.no), words)
    if not does:
        return Message("Critical at {at} damage or more.", at=critical.at)
    return Message("Critical at {at} damage or more: {does}, for the rest of the duel.", at=critical.at, does=does)

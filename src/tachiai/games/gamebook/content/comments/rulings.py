"""What each form of clause does to a page."""

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Bonus, Redirect
from tachiai.games.gamebook.content.comments.clauses import Clause
from tachiai.games.gamebook.content.comments.conditions import condition_of
from tachiai.games.gamebook.content.comments.doubts import NO_SUCH_RULE, SAID_ALREADY, UnclearError
from tachiai.games.gamebook.content.comments.draft import Draft, allow, times_of
from tachiai.games.gamebook.content.comments.lists import counts_in, gear_in, is_gear, pages_in, terms_in
from tachiai.games.gamebook.content.comments.names import Names
from tachiai.games.gamebook.content.comments.phrases import fits, of_kind
from tachiai.games.gamebook.content.comments.tokens import Token
from tachiai.text import Message


class Ruling:
    """One clause, applied to the draft."""

    def __init__(self, draft: Draft, clause: Clause, names: Names) -> None:
        self.draft, self.clause, self.names = draft, clause, names
        self.is_diversion = clause.has("instead") and clause.has("asks") and not clause.has("onscore", "onpages")
        self.condition = condition_of(clause, names, failing=self.is_diversion)
        self.listed = of_kind(clause.core, "list", "number")

    def applied(self) -> Draft:
        rules = {
            "range": self.range,
            "only": self.restriction,
            "no": self.restriction,
            "free": self.free,
            "holds": self.holds,
            "score": self.score,
            "modifier": self.modifier,
            "double": self.double,
            "recoil": self.recoil,
            "harm": self.harm,
            "heal": self.heal,
            "lose": self.gear,
            "regain": self.gear,
            "goto": self.goto,
            "": self.afterthought,
        }
        return rules[self.clause.form]()

    def critical(self, at: int) -> Draft:
        clause = self.clause
        allow(clause, "time", "critical", "threshold")
        if clause.time not in (None, "forgood") or not (clause.time or clause.has("critical") or clause.form == "lose"):
            raise UnclearError(NO_SUCH_RULE)
        match clause.form:
            case "no":
                return self.draft.with_critical(at, no=terms_in(self.listed, self.names))
            case "lose":
                return self.draft.with_critical(at, lose=self._gear())
            case "modifier":
                amount, rest = self._amount()
                return self.draft.with_critical(at, modifier=amount, on=terms_in(rest, self.names, or_gear=True))
        raise UnclearError(NO_SUCH_RULE)

    def free(self) -> Draft:
        self._just_next()
        return self.draft

    def range(self) -> Draft:
        self._just_next()
        is_far = self.clause.has("extended") and not self.clause.has("no", "barred")
        if self.draft.range == ("close" if is_far else "extended"):
            raise UnclearError(SAID_ALREADY)
        return replace(self.draft, range="extended" if is_far else "close")

    def restriction(self) -> Draft:
        clause, key = self.clause, self.clause.form
        if clause.time == "until":
            if key == "no" and is_gear(self.listed):
                return self.gear()
            raise UnclearError(Message("Moves that need lost gear are barred anyway, so it can be left out."))
        draft = self.range() if clause.has("extended") else self.draft
        terms, page, time = terms_in(self.listed, self.names), draft.page, clause.time or 1
        if clause.is_an_effect or isinstance(time, str) or ((page.only or page.no) and time != page.lasts):
            return draft.with_effect(clause, self.condition, **{key: terms})
        allow(clause, "time")
        draft = (
            draft.with_keys(only=terms) if key == "only" else draft.changed(no=tuple(dict.fromkeys(page.no + terms)))
        )
        return draft.changed(lasts=time)

    def holds(self) -> Draft:
        allow(self.clause, "time")
        page = self.draft.page
        if not (page.only or page.no) or self.draft.last_effect or not isinstance(self.clause.time, int):
            raise UnclearError
        return self.draft.changed(lasts=self.clause.time)

    def modifier(self) -> Draft:
        clause, (amount, rest) = self._of_a_coming_blow(), self._amount()
        if not clause.is_an_effect and clause.time in (None, 1):
            allow(clause, "time")
            return self.draft.with_keys(bonus=Bonus(amount, terms_in(rest, self.names)))
        on = terms_in(rest, self.names, or_gear=True)
        return self.draft.with_effect(clause, self.condition, modifier=amount, on=on)

    def _of_a_coming_blow(self) -> Clause:
        """Only a blow that lands is added to or doubled, so "if you score" says nothing unless it comes first."""
        said = self.clause.circumstances
        is_idle = not (fits(said[:1], "ifhit") or self.clause.on_opponent or self.condition) and self.clause.time in (
            None,
            1,
        )
        idle = ("coming", "ifhit") if is_idle else ("coming",)
        return replace(self.clause, circumstances=tuple(token for token in said if token.kind not in idle))

    def score(self) -> Draft:
        amount, rest = self._amount()
        return self.draft.with_effect(self.clause, self.condition, score=amount, pages=pages_in(rest))

    def double(self) -> Draft:
        if self.clause.time or self.listed:
            on = terms_in(self.listed, self.names, or_gear=True)
            return self.draft.with_effect(self._of_a_coming_blow(), self.condition, double=True, on=on)
        allow(self.clause, "ifhit", "asks")
        return self.draft.under(self.condition).with_keys(double=True)

    def recoil(self) -> Draft:
        allow(self.clause, "ifhit", "asks")
        return self.draft.under(self.condition).with_keys(recoil=self._count())

    def harm(self) -> Draft:
        clause = self.clause
        if any(token.number > 0 for token in of_kind(clause.core, "signed")):
            raise UnclearError
        if clause.has("each") or clause.time == 1:
            return self.draft.with_effect(clause, self.condition, damage=self._count())
        if clause.has("ifhit") and clause.has("body", "take", "lose"):
            return self.recoil()
        raise UnclearError(NO_SUCH_RULE)

    def heal(self) -> Draft:
        allow(self.clause)
        return self.draft.with_keys(heal=self._count())

    def gear(self) -> Draft:
        clause, page = self.clause, self.draft.page
        is_back = clause.form == "regain"
        if clause.has("counts"):
            return self._gain(1 if is_back else -1)
        gear = self._gear()
        if self.names.book.attributes.keys() & gear:
            raise UnclearError(Message("Say how many, as a number."))
        if is_back:
            allow(clause)
            return self.draft.changed(regain=tuple(dict.fromkeys(page.regain + gear)))
        if isinstance(clause.time, int):
            raise UnclearError(NO_SUCH_RULE)
        if clause.is_an_effect:
            return self.draft.with_effect(clause, self.condition, lose=gear)
        allow(clause, "time")
        return self.draft.changed(lose=tuple(dict.fromkeys(page.lose + gear)))

    def _gear(self) -> tuple[str, ...]:
        gear = gear_in(self.listed)
        if self.clause.has("broken") and not set(gear).isdisjoint(self.names.gear_named("weapon")):
            raise UnclearError(Message("A broken weapon may be lost, or only weaker. Write just what it does."))
        return gear

    def _gain(self, sign: int) -> Draft:
        allow(self.clause, "asks")
        counts, known = counts_in(of_kind(self.clause.core, "counts")), self.draft.page.gain
        if uncounted := sorted(counts.keys() - self.names.book.attributes.keys()):
            raise UnclearError(Message("The sheet does not count {things}.", things=uncounted))
        if known.keys() & counts:
            raise UnclearError(SAID_ALREADY)
        return self.draft.under(self.condition).changed(gain=known | {name: sign * n for name, n in counts.items()})

    def goto(self) -> Draft:
        clause, (to,) = self.clause, pages_in(self.listed)
        if clause.has("otherwise"):
            allow(clause, "otherwise", "instead")
            if self.draft.page.condition is None:
                raise UnclearError(Message("No condition that was understood comes before it."))
            return self.draft.with_keys(otherwise=to)
        if self.is_diversion:
            allow(clause, "asks", "instead")
            return self.draft.under(self.condition).with_keys(otherwise=to)
        allow(clause, "onscore", "onpages", "ifhit", "opponent", "asks", "instead")
        if clause.has("onpages") and clause.has("onscore", "ifhit"):
            raise UnclearError(NO_SUCH_RULE)
        sources = pages_in(of_kind(clause.circumstances, "onpages"))
        redirect = Redirect(to, sources, always=not clause.has("onscore", "onpages", "ifhit"))
        return self.draft.under(self.condition).with_keys(redirect=redirect)

    def afterthought(self) -> Draft:
        """A sentence such as "This is cumulative", about the effect before it."""
        key = self.draft.last_effect
        if key is None or not fits(self.clause.circumstances, "piles"):
            raise UnclearError
        return self.draft.changed(**{key: replace(getattr(self.draft.page, key), times=times_of(self.clause))})

    def _just_next(self) -> None:
        allow(self.clause, "time")
        if self.clause.time not in (None, 1):
            raise UnclearError(NO_SUCH_RULE)

    def _count(self) -> int:
        return abs(of_kind(self.clause.core, "number", "signed")[0].number)

    def _amount(self) -> tuple[int, list[Token]]:
        """What is added, and the lists that say to what."""
        core = self.clause.core
        numbers = of_kind(core, "signed") or of_kind(core, "number")
        amount = numbers[0 if core[0].kind in ("add", "subtract", "damage") else -1]
        rest = [token for token in self.listed if token is not amount]
        return amount.number * (-1 if self.clause.has("subtract") else 1), rest

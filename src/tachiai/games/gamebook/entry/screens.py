"""What the owner sees next: a step, the same step with remarks, or the last check."""

from collections.abc import Sequence

from msgspec import Struct

from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.entry.guesses import Guesses
from tachiai.games.gamebook.entry.last_check import LastCheck, last_check
from tachiai.games.gamebook.entry.line_steps import FactsStep, MoveStep
from tachiai.games.gamebook.entry.model import BookEntry
from tachiai.games.gamebook.entry.page_step import PageStep
from tachiai.games.gamebook.entry.prompts import Answer, Prompt, Remark, digest_of
from tachiai.games.gamebook.entry.row_step import RowStep
from tachiai.games.gamebook.entry.steps import END, Course, Step
from tachiai.text import Language, Message

AnyStep = FactsStep | MoveStep | RowStep | PageStep
STEPS: dict[str, type[AnyStep]] = {"facts": FactsStep, "move": MoveStep, "row": RowStep, "page": PageStep}
OVERTAKEN = Message("Another tab or device has confirmed this differently. Confirm again to replace that, or reload.")


class Screen(Struct, frozen=True):
    course: Course
    step: Step
    prompt: Prompt | None = None
    check: LastCheck | None = None
    answer: Answer | None = None
    """One that was not taken yet. Its texts stay in the fields."""
    remarks: Sequence[Remark] = ()
    reading: Sequence[Message] = ()
    seen: str = ""

    @property
    def replaces(self) -> str:
        return digest_of(self.course.confirmed(self.step))


def screen_at(entry: BookEntry, shelf: Sequence[Book], step: Step | None, language: Language) -> Screen:
    """Without a step, the first that is not confirmed."""
    guesses = Guesses(entry, shelf)
    step = step or guesses.course.first_open()
    if step == END:
        return Screen(guesses.course, step, check=last_check(guesses))
    return Screen(guesses.course, step, STEPS[step.part](guesses, step, language).prompt())


def screen_after(entry: BookEntry, shelf: Sequence[Book], step: Step, answer: Answer, language: Language) -> Screen:
    """Its course has the entry to keep. An answer that draws remarks is taken when it comes again, unchanged."""
    guesses = Guesses(entry, shelf)
    asked = STEPS[step.part](guesses, step, language)
    outcome = asked.outcome(answer)
    course, remarks = Course(outcome.entry), list(outcome.remarks)
    held, wanted = digest_of(guesses.course.confirmed(step)), digest_of(course.confirmed(step))
    seen = digest_of([answer.texts, answer.is_absent, wanted])
    is_seen = answer.seen == seen or not (remarks or outcome.reading)
    has_errors = any(each.is_error for each in remarks)
    if held not in (answer.replaces, wanted):
        remarks.append(Remark("", OVERTAKEN))
    elif is_seen and not has_errors:
        return screen_at(outcome.entry, shelf, course.first_open(after=step), language)
    return Screen(guesses.course, step, asked.prompt(answer), None, answer, remarks, outcome.reading, seen)

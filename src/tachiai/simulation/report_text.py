"""A report's figures and findings in words, for the terminal and the page alike."""

from collections.abc import Iterator

from tachiai.simulation.intervals import Estimate
from tachiai.simulation.report import KitReport, Report, Verdict
from tachiai.simulation.subject import subject_of
from tachiai.text import Message, counted

VERDICTS: dict[Verdict, Message] = {
    "never": Message("Never worth using"),
    "rare": Message("Hardly used in perfect play"),
    "unchosen": Message("Never chosen by the bots"),
    "unavailable": Message("Never allowed"),
    "useful": Message("Worth using"),
    "unclear": Message("worth::Unclear"),
}
DOUBTFUL: tuple[Verdict, ...] = ("never", "rare", "unchosen", "unavailable")


def percent(share: float) -> str:
    return f"{share:.1%}"


def signed_number(number: float, digits: int) -> str:
    return f"{number:+z.{digits}f}".replace("-", "−")


def span(estimate: Estimate) -> Message:
    return Message("span::{low}–{high}", low=format(100 * estimate.low, ".1f"), high=percent(estimate.high))


def matches_played(count: int) -> Message:
    return counted("{figure} match was played.", "{figure} matches were played.", count, figure=format(count, ","))


def length_in_words(report: Report) -> Message:
    lengths = report.lengths
    mean, margin = f"{lengths.mean.value:.2f}", f"{lengths.mean.high - lengths.mean.value:.2f}"
    return Message(
        "Length in {unit}: {mean} ± {margin} on average; half end within {median}, and nine in ten within {ninetieth}. "
        "The limit ends {limit}.",
        unit=subject_of(report.game).length,
        mean=mean,
        margin=margin,
        median=lengths.median,
        ninetieth=lengths.ninetieth,
        limit=percent(lengths.at_limit / report.matches),
    )


def doubts_about(kit: KitReport) -> Iterator[Message]:
    for verdict in DOUBTFUL:
        if names := [option.name for option in kit.options if option.verdict == verdict]:
            yield Message("doubt::{verdict}: {names}", verdict=VERDICTS[verdict], names=names)


def remarks(report: Report) -> Iterator[Message]:
    if not report.judged:
        return
    subject = subject_of(report.game)
    has_evidence = subject.has_trials or any(matchup.value is not None for matchup in report.matchups)
    if has_evidence and not any(option.verdict in DOUBTFUL for kit in report.kits for option in kit.options):
        yield Message("Nothing was shown to be never worth using.")
    if subject.has_trials:
        if unclear := sum(option.verdict == "unclear" for kit in report.kits for option in kit.options):
            yield Message("Still unclear: {count}. More matches may tell what those are worth.", count=unclear)
    elif subject.accelerator is None:
        yield Message("This game has no way to find what is never worth using.")
    elif unsolved := [matchup.title for matchup in report.matchups if matchup.value is None]:
        yield subject.accelerator.unsolved(unsolved)

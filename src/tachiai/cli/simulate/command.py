"""`tachiai simulate`: bots play any game many times, and a designer reads what came of it."""

from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.cli.progress import progress_bar
from tachiai.cli.simulate.entrants import contenders_named, is_contender, matchup_named
from tachiai.cli.simulate.summary import say_report
from tachiai.core.errors import TachiaiError
from tachiai.simulation.cluster import work_on_cluster
from tachiai.simulation.executors import MOST_WORKERS, cores, work_locally
from tachiai.simulation.jobs import size_of
from tachiai.simulation.matchups import all_against_all, one_against_all
from tachiai.simulation.report import Report
from tachiai.simulation.rows import as_csv
from tachiai.simulation.runner import Execute, run_study
from tachiai.simulation.study import MOST_MATCHES, Study
from tachiai.text import Message


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help=_("One of: {games}"))],
    scenario: Annotated[
        str | None,
        typer.Argument(
            metavar="SCENARIO",
            help=_("A scenario's name, or a contender to meet the others. Each may be a file."),
        ),
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help=_("An opponent's name or file, in place of the bundled ones. Repeatable.")),
    ] = None,
    everyone: Annotated[bool, typer.Option("--all", help=_("Let every contender meet every other."))] = False,
    matches: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_MATCHES, help=_("How many matches to play of each matchup."))
    ] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help=_("One seed always gives one result."))] = 1,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="NAME",
            help=_("random (the default), steady or expert. Repeat it to give each seat its own."),
        ),
    ] = None,
    worth: Annotated[
        bool | None,
        typer.Option("--worth/--no-worth", help=_("Find what is never worth using. It is slower; --html implies it.")),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the report as JSON."))] = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help=_("Write the figures to this CSV file."))] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Write a report with plots to this file."))
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_WORKERS, help=_("How many processes play: one for each core.")),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help=_("Play on this Dask cluster, such as tcp://host:8786."))
    ] = None,
) -> None:
    names, judged = tuple(bots or ["random"]), html is not None if worth is None else worth
    planned = partial(Study, game=game, bots=names, matches=matches, seed=seed, judged=judged)
    if everyone or against or is_contender(game, scenario):
        contenders = contenders_named(game, scenario, against or ())
        if everyone or scenario is None:
            table = all_against_all(game, contenders, both_ways=len(set(names)) > 1)
            study = planned(matchups=table, contenders=contenders)
        else:
            study = planned(matchups=one_against_all(game, contenders), contenders=contenders, focus=contenders[0].key)
    else:
        study = planned(matchups=(matchup_named(game, scenario),))
    _check_outputs([file for file in (csv, html) if file], [scenario or "", *(against or ())])
    with progress_bar(foretells=True) as bar:
        task = bar.add_task("", total=size_of(study))
        report = run_study(study, _executor(scheduler, workers), lambda done: bar.update(task, completed=done))
    try:
        _write(report, csv, html)
    finally:
        if as_json:
            console.say_json(msgspec.to_builtins(report))
        else:
            say_report(report)


def _executor(scheduler: str | None, workers: int | None) -> Execute:
    if scheduler is None:
        return partial(work_locally, workers=workers or cores())
    if workers:
        raise TachiaiError(Message("A cluster has its own workers, so --workers cannot go with --scheduler."))
    return partial(work_on_cluster, scheduler=scheduler)


def _check_outputs(outputs: list[Path], inputs: list[str]) -> None:
    """Checks the outputs before the matches, which may take hours. None may overwrite an input, even a CSV one."""
    taken = {Path(name).resolve() for name in inputs if Path(name).is_file()}
    for file in outputs:
        if file.resolve() in taken:
            raise TachiaiError(Message("{file} is named twice, and would be overwritten.", file=file))
        taken.add(file.resolve())
        is_new = not file.exists()
        file.open("ab").close()
        if is_new:
            file.unlink()


def _write(report: Report, csv: Path | None, html: Path | None) -> None:
    if csv:
        csv.write_bytes(as_csv(report, console.language()))
    if html:
        from tachiai.web.simulation.report_file import report_file

        html.write_text(report_file(report, console.language()), encoding="utf-8")

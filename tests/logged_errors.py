"""A pytest plugin: a test fails if a server logs an error during it, in this process or in one of its own.

A test that provokes an error names it: `@pytest.mark.logs_error("the database failed")`.
"""

import json
import logging

import pytest

unreported = []
log_files = []


class LogFile:
    """What a `tachiai serve` and its workers print, followed as it grows."""

    def __init__(self, path):
        self.path = path
        self.bytes_read = 0

    def new_errors(self):
        if not self.path.exists():
            return []
        with self.path.open("rb") as file:
            file.seek(self.bytes_read)
            whole_lines, newline, _ = file.read().rpartition(b"\n")
        self.bytes_read += len(whole_lines + newline)
        return errors_in(whole_lines.decode("utf-8", "replace"))


def errors_in(output):
    """The log's own lines of errors, and a traceback that was printed past the log."""
    logged, printed = [], []
    for line in output.splitlines():
        try:
            entry = json.loads(line)
            if entry["level"] in ("error", "critical") or "exception" in entry:
                logged.append(f"{entry['message']}\n{entry.get('exception', '')}")
        except (ValueError, KeyError, TypeError):
            printed.append(line)
    _, heading, traceback = "\n".join(printed).partition("Traceback (most recent call last)")
    return [*logged, heading + traceback] if heading else logged


def pytest_configure(config):
    config.addinivalue_line("markers", "logs_error(*texts): the test provokes errors that contain one of these texts")
    config.addinivalue_line("filterwarnings", "error::pytest.PytestUnhandledThreadExceptionWarning")
    make_record = logging.getLogRecordFactory()

    # Unlike a handler, this outlasts a server's setting up of its own logging.
    def make_and_note(*arguments, **options):
        record = make_record(*arguments, **options)
        if record.levelno is not None and record.levelno >= logging.ERROR:
            unreported.append(logging.Formatter().format(logging.makeLogRecord(vars(record))))
        return record

    logging.setLogRecordFactory(make_and_note)


def fail_on_errors(item):
    expected = [text for mark in item.iter_markers("logs_error") for text in mark.args]
    errors = [unreported.pop(0) for _ in range(len(unreported))]
    errors += [error for file in log_files for error in file.new_errors()]
    if unexpected := [error for error in errors if not any(text in error for text in expected)]:
        pytest.fail(f"{len(unexpected)} error(s) were logged, first:\n{unexpected[0]}", pytrace=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    outcome = yield
    fail_on_errors(item)
    return outcome


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_teardown(item):
    outcome = yield
    fail_on_errors(item)
    return outcome

import os
import pickle
import random

import pytest
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.fingerprint import fingerprint
from tachiai.games.gamebook.content.books.writer import book_as_file
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.games.gamebook.rules.setup import Edition
from tachiai.games.gamebook.solver import archive, cache
from tachiai.games.gamebook.solver.exact.export import solution_of
from tachiai.games.gamebook.solver.exact.solve import schedule_for, solve_schedule
from tachiai.games.gamebook.solver.library import is_on_file, known_solution, solve
from tests.games.gamebook.solver.books import random_pairing
from tests.games.gamebook.solver.reference import values_by_position
from tests.games.gamebook.solver.toys import hunt, pairing_of


def with_first(pairing, **changes):
    return replace(pairing, books=(replace(pairing.books[0], **changes), pairing.books[1]))


def test_a_file_gives_back_every_value():
    pairing = with_first(random_pairing(13), body=3)
    solved = solve_schedule(schedule_for(pairing))
    solution, values = archive.from_bytes(archive.as_bytes(solution_of(solved))), values_by_position(solved)
    for number in range(len(solved.tables)):
        read = [solution.value_of(solved.tables.position(number), (a, b)) for a in (1, 2, 3) for b in (1, 2, 3, 4)]
        assert read == pytest.approx(values[number].ravel(), abs=1e-10)


def test_a_solution_is_found_again_by_content_whatever_the_names_and_the_order():
    pairing = pairing_of(*hunt())
    assert known_solution(pairing) is None
    value = solve(pairing).value
    assert known_solution(with_first(pairing, name="Another", about="Renamed")).value == value
    assert known_solution(pairing.swapped()).value == -value
    assert solve(pairing, progress=pytest.fail).value == value


def test_whatever_bears_on_play_needs_a_solution_of_its_own():
    pairing = with_first(pairing_of(*hunt()), height=5)
    solve(pairing)
    moves = pairing.books[0].moves
    others = [
        pairing.with_body(2),
        replace(pairing, edition=Edition.OLD),
        with_first(pairing, moves=(replace(moves[0], modifier=1), *moves[1:])),
        with_first(pairing, matrix=pairing.books[1].matrix),
    ]
    assert [known_solution(other) for other in others] == [None] * 4
    assert known_solution(pairing, 0.9) is None


def test_a_damaged_file_is_solved_again(cache_folder):
    pairing = pairing_of(*hunt())
    value = solve(pairing).value
    [file] = cache_folder.iterdir()
    file.write_bytes(file.read_bytes()[:-40])
    assert known_solution(pairing) is None
    assert not is_on_file(pairing), "a server would take it for solved, and never solve it"
    assert solve(pairing).value == known_solution(pairing).value == value


def test_no_wrong_byte_gives_a_wrong_value():
    solution = solve(pairing_of(*hunt()))
    solution = solution.swapped() if solution.is_swapped else solution
    content, chance = archive.as_bytes(solution), random.Random(1)
    for place in range(len(content)):
        damaged = bytearray(content)
        damaged[place] ^= chance.randrange(1, 256)
        read = archive.from_bytes(bytes(damaged))
        assert read is None or read.value == solution.value


def test_a_cache_that_cannot_be_written_costs_only_time(cache_folder):
    cache_folder.parent.write_text("a file, where a folder should be")
    assert solve(pairing_of(*hunt())).value == pytest.approx(1 / 1.02, abs=1e-5)


def test_the_oldest_files_make_room(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 1)
    old, new = pairing_of(*hunt(1)), pairing_of(*hunt(2))
    solve(old)
    os.utime(next(cache_folder.iterdir()), (0, 0))
    solve(new)
    assert (known_solution(old), bool(known_solution(new))) == (None, True)


@pytest.mark.parametrize("name", ["skeleton", "witch"])
def test_a_book_keeps_its_fingerprint_in_another_process_and_through_a_file(name):
    book = bundled_book(name)
    read = [playable_book(book_as_file(book, suffix, "en"), f"book.{suffix}").book for suffix in ("toml", "csv")]
    assert {fingerprint(each) for each in (pickle.loads(pickle.dumps(book)), *read)} == {fingerprint(book)}

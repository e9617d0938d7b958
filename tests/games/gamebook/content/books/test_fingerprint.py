"""Equal books have one fingerprint, or a solution made in a worker would never be found."""

import pickle

import pytest

from tachiai.games.gamebook.content.books.fingerprint import fingerprint
from tachiai.games.gamebook.content.books.words import with_plain_words
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book


@pytest.mark.parametrize("name", BUNDLED)
def test_a_book_keeps_its_fingerprint_when_it_is_sent_to_a_worker_or_read_again(name):
    book = bundled_book(name)
    assert fingerprint(pickle.loads(pickle.dumps(book))) == fingerprint(with_plain_words(book)) == fingerprint(book)

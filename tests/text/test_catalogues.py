from collections import defaultdict
from string import Formatter

import pytest

from tachiai.text.catalogues import PACKAGE_ROOT
from tools.catalogues import sources_by_catalogue, wordings_in

SOURCES = sources_by_catalogue()
each_catalogue = pytest.mark.parametrize(
    "path", sorted(SOURCES), ids=lambda path: path.parent.relative_to(PACKAGE_ROOT).as_posix()
)


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@each_catalogue
def test_catalogue_translates_exactly_the_messages_in_the_code(path):
    translated = {source for source, wording in wordings_in(path).items() if wording}
    assert translated == set(SOURCES[path]), "run `make catalogues` and fill in what it lists"


@each_catalogue
def test_translations_keep_their_placeholders(path):
    for source, wording in wordings_in(path).items():
        assert placeholders(wording) == placeholders(source if isinstance(source, str) else source[1]), source


def test_a_message_has_one_translation_in_all_catalogues():
    found = defaultdict(set)
    for path in SOURCES:
        for source, wording in wordings_in(path).items():
            found[source].add(wording)
    assert {source: wordings for source, wordings in found.items() if len(wordings) > 1} == {}

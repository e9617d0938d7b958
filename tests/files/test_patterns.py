from typing import Annotated

import pytest
from msgspec import Meta

from tachiai.core.errors import ContentError
from tachiai.files import conform

Dice = Annotated[str, Meta(pattern=r"^\dD\d\Z", examples=["2D6", "1D8"])]


def test_text_of_the_wrong_form_is_shown_examples_and_no_pattern():
    assert conform(["3D6"], list[Dice | None]) == ["3D6"]
    with pytest.raises(ContentError) as refusal:
        conform(["three dice"], list[Dice | None])
    assert str(refusal.value) == "0: This must be written like one of these: 2D6, 1D8"

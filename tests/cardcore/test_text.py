"""Undoing what keyboards and chat programs do to text."""

import pytest

from cardcore import plain_text


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("e\u0301pe\u0301e", "épée"),
        ("ｶﾞ", "ガ"),
        ("\u1112\u1161\u11ab", "한"),
        ("🔟 ٥ ⑫ 2\ufe0f\u20e3", "10 5 12 2"),
    ],
)
def test_characters_are_made_plain_and_joined_up_again(typed, plain):
    assert plain_text(typed) == plain

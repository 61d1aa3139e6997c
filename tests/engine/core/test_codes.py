import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall


@pytest.mark.parametrize(
    "typed",
    [
        "Ariadne: 5 × 5: C3, B2",
        "  ARIADNE:5X5:c3,b2,\r\n",
        "ariadne%3A5%C3%975%3Ac3%2C%20b2",
        "ariadne%253A5x5%253Ac3%252Cb2",
        "ariadne:5x5:c3 b2",
        "ariadne:5*5:c 3; b 2.",
        "\ufeffariadne：５x５：c3，b2",
        "ariadne:\u00a05x5:\tc3,\nb2",
        "“ariadne:5x5:c3,b2”",
        "#ariadne:5x5:c3,b2",
        "https://school.example/maths/?rival=saver#ariadne:5x5:c3,b2",
        "https%253A%252F%252Fschool.example%252F%2523ariadne%253A5x5%253Ac3%252Cb2",
        'https://school.example/#"ariadne:5x5:c3,b2"',
    ],
)
def test_codes_are_read_as_people_type_them(typed):
    assert dothall.load(typed).code == "ariadne:5x5:c3,b2"


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("", "looks like"),
        (None, "looks like"),
        ("ariadne", "looks like"),
        ("chess:8x8", "no game called “chess”"),
        ("ariadne:five", "not a board size"),
        ("ariadne:13x5", "from 2 to 12"),
        ("ariadne:1x5", "from 2 to 12"),
        ("ariadne:" + "9" * 3000 + "x5", "from 2 to 12"),
        ("ariadne:5x5:" + "c3," * 2000, "too long"),
        ("ariadne:5x5:b2,d4", "Move 2, “d4”, is not allowed (opposite)"),
        ("ariadne:5x5:c3,,b2", "Move 2, “”, is not allowed (not-a-move)"),
        ("ariadne:12x12:a1 1", "Move 2, “1”"),
        ("ariadne:5x5:c3:b2", "Move 1"),
        ("ariadne:5x5:c3,\x1b[2J", "Move 2, “?[2j”"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_code_says_what_is_wrong(code, complaint):
    with pytest.raises(dothall.BadCode) as bad:
        dothall.load(code)
    assert complaint in str(bad.value)
    assert len(str(bad.value)) < 250


@given(st.sampled_from(["", "ariadne:", "ariadne:4x5:", "ariadne:4x5:a1,"]), st.text(max_size=20))
def test_any_text_loads_or_is_a_bad_code(start, rest):
    with contextlib.suppress(dothall.BadCode):
        position = dothall.load(start + rest)
        assert dothall.load(position.code) == position

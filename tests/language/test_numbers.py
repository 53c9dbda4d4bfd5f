from random import Random

import pytest

from voicegm.language.numbers import read_number, spell


def test_spelled_numbers_are_read_back():
    for number in (*range(1200), *Random(1).sample(range(100_000), 2000), 99_999):
        words = spell(number)
        assert read_number(words, 0) == (number, len(words))


@pytest.mark.parametrize(
    ("text", "number", "words"),
    [
        ("a hundred", 100, 2),
        ("two hundred and five gold", 205, 4),
        ("fifteen hundred", 1500, 2),
        ("a thousand and one", 1001, 4),
        ("3 thousand", 3000, 2),
        ("twenty one", 21, 2),
        ("twenty twelve", 20, 1),
        ("three four", 3, 1),
        ("a hundred and two d six", 100, 2),
        ("a hundred and five eight sided dice", 100, 2),
        ("a rope", None, 0),
        ("٣", None, 0),
    ],
)
def test_the_longest_number_is_read(text, number, words):
    assert read_number(text.split(), 0) == (None if number is None else (number, words))

"""The pieces of words that Moonshine's decoder writes in."""

import json
from collections.abc import Iterable

from voicegm.engines.light.phones import FRAMES_A_SECOND

START, END = 1, 2
_TOKENS_A_SECOND = 7
"""Any more, and it is repeating itself."""


class Pieces:
    def __init__(self, tokenizer: bytes) -> None:
        # The rest of the file is not needed, and would take 20 MB as objects.
        text = tokenizer.partition(b'"vocab":')[2].partition(b'"merges":')[0].decode()
        vocabulary, _ = json.JSONDecoder().raw_decode(text.lstrip())
        self._pieces = {token: piece.replace("▁", " ") for piece, token in vocabulary.items() if piece[:1] != "<"}

    def beginning(self, text: str) -> list[int]:
        """The longest piece each time, which for plain words is how it would write them itself."""
        rest, tokens = f" {text}".rstrip(), [START]
        while rest and (fitting := [(len(one), token) for token, one in self._pieces.items() if rest.startswith(one)]):
            length, token = max(fitting)
            rest = rest[length:]
            tokens.append(token)
        return tokens

    def text(self, tokens: Iterable[int]) -> str:
        return "".join(self._pieces.get(token, "") for token in tokens).strip()


def most_steps(begun: list[int], frames: int) -> int:
    return len(begun) + 2 + round(_TOKENS_A_SECOND * frames / FRAMES_A_SECOND)

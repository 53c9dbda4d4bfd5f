"""Fills the place for new words in a sentence of the graph, from a transcript of the same speech."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from voicegm.language.graph import FREE
from voicegm.language.words import PAUSE, spelled, split, tidy

_MOST_UNLIKE = 0.35
"""The share of its letters in which the transcript may differ from the rest of the sentence."""


def filled(words: Sequence[str], transcript: str, wake_word: str = "") -> list[str] | None:
    """None unless the transcript bears out the words around the place. Between two places, it is taken as it is."""
    places = [at for at, word in enumerate(words) if word == FREE]
    before, after = words[: places[0]], words[places[-1] + 1 :]
    lead_in, ending = "".join([*wake_word.split(), *before]), "".join(after)
    line = tidy(transcript)
    said = [word for word in split(line) if word.text != PAUSE]
    letters = ["".join(spelled(word.text)) for word in said]
    cuts = range(len(said) + 1)
    # Other talk may come before a wake word, but not before a command that needs none.
    kept = slice(-len(lead_in) if wake_word else 0, None)
    _, start = min((Levenshtein.distance("".join(letters[:at])[kept], lead_in), at) for at in cuts)
    more, end = min((Levenshtein.distance("".join(letters[at:]), ending), at) for at in cuts[start:])
    # The wake word helps to find the place. But it has been heard already, however it is written here.
    own = "".join(before)
    unlike = min(Levenshtein.distance("".join(letters[at:start]), own) for at in range(start + 1 if wake_word else 1))
    if start == end or unlike + more > _MOST_UNLIKE * len(own + ending) or more > len(ending) / 2:
        return None
    return [*before, line[said[start].start : said[end - 1].end], *after]

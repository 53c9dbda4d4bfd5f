"""How words sound, in the phones of the CMU dictionary that comes with PocketSphinx."""

import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, groupby
from pathlib import Path

from voicegm.language.sounds import sound_key

Phones = str
"""Such as "Z AO R G"."""

_LONGEST_WORD = 40
_PAGE_LETTERS = 3
_OWN = {
    "'s": ["Z", "S", "IH Z"], "'d": ["D", "AH D"], "'ll": ["L", "AH L"], "'m": ["M"], "'re": ["ER", "R"],
    "'ve": ["V", "AH V"], "z": ["Z IY", "Z EH D"], "hp": ["EY CH P IY"], "mp": ["EH M P IY"], "xp": ["EH K S P IY"],
    "ac": ["EY S IY"], "dc": ["D IY S IY"], "hd": ["EY CH D IY"], "npc": ["EH N P IY S IY"], "gm": ["JH IY EH M"],
    "one": ["W AH N", "W AA N"],
}  # fmt: skip


def _table(text: str) -> dict[str, Phones]:
    return {key: phones.replace("+", " ") for key, phones in (entry.split("=") for entry in text.split())}


_IPA = _table(
    "aɪ=AY aʊ=AW eɪ=EY oʊ=OW ɔɪ=OY tʃ=CH dʒ=JH ɜːɹ=ER ɚɹ=ER n̩=AH+N ɑ=AA a=AE æ=AE ʌ=AH ə=AH ɐ=AH ɔ=AO o=AO ɛ=EH e=EH "
    "ɚ=ER ɜ=ER ɪ=IH ᵻ=IH i=IY ʊ=UH u=UW b=B d=D ð=DH f=F ɡ=G h=HH k=K x=K l=L ɬ=L m=M n=N ŋ=NG p=P ɹ=R r=R s=S ʃ=SH "
    "t=T ɾ=T ʔ=T θ=TH v=V w=W j=Y z=Z ʒ=ZH"
)
# These read `sound_key`, which has already dealt with most of English spelling.
_CONSONANTS = (
    "ng=NG nk=NG+K b=B C=CH d=D f=F g=G h=HH j=JH k=K l=L m=M n=N p=P r=R s=S S=SH t=T T=TH v=V w=W y=Y z=Z "
    "ar=AA+R or=AO+R er=ER ir=ER ur=ER oi=OY au=AW "
)
_VOWEL_WAYS = [
    _table(_CONSONANTS + vowels)
    for vowels in ("a=AE e=EH i=IH o=AA u=AH ai=EY", "a=AA e=EH i=IY o=OW u=UW ai=AY", "a=EY e=IY i=AY o=OW u=UW ai=EY")
]


class Listed(Mapping[str, list[Phones]]):
    """Kept as pages of text, by first letters. As a dict it would take 50 MB."""

    def __init__(self, path: Path) -> None:
        self._pages: dict[str, str] = {}
        with path.open(encoding="utf-8") as file:
            lines = (line for line in file if _headword(line) not in _OWN)
            own = (f"{word} {way}\n" for word, ways in _OWN.items() for way in ways)
            for letters, page in groupby(chain(own, lines), lambda line: _headword(line)[:_PAGE_LETTERS]):
                self._pages[letters] = self._pages.get(letters, "\n") + "".join(page)

    def __getitem__(self, word: str) -> list[Phones]:
        lines = self._pages.get(word[:_PAGE_LETTERS], "").split(f"\n{word}")[1:]
        if ways := [line.partition("\n")[0].partition(" ")[2] for line in lines if line[:1] in (" ", "(")]:
            return ways
        raise KeyError(word)

    def __iter__(self) -> Iterator[str]:
        for page in self._pages.values():
            yield from dict.fromkeys(map(_headword, page[1:].splitlines()))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _headword(line: str) -> str:
    """From such as "read(2) R IY D"."""
    return line.partition(" ")[0].partition("(")[0]


class Dictionary:
    def __init__(self, path: Path) -> None:
        self.listed = Listed(path)
        self._guessed: dict[str, list[Phones]] = {}
        self._seen: set[str] = set()

    def pronounce(self, words: Iterable[str]) -> dict[str, list[Phones]]:
        """The likeliest way first. People differ over a made-up name, so it gets several; another script gets none."""
        self.guess(words := list(words))
        return {word: ways for word in words if (ways := self.listed.get(word) or self._guessed[word])}

    def guess(self, words: Iterable[str]) -> None:
        """At those that are not listed."""
        unseen = set(words) - self._seen
        new = sorted(word for word in unseen if word not in self.listed)
        sayable = [word for word in new if re.fullmatch(f"[a-z'ßæøðþł]{{1,{_LONGEST_WORD}}}", word)]
        self._guessed.update({word: [] for word in new})
        for word, spoken in zip(sayable, espeak_phones(sayable), strict=True):
            ways = [*self._built(word), spoken, *by_letters(word)]
            self._guessed[word] = list(dict.fromkeys(filter(None, ways)))
        self._seen |= unseen

    def _built(self, word: str) -> Iterator[Phones]:
        """As a plural, or as two listed words."""
        for stem in (word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)):
            if stem in self.listed and len(stem) > 2:
                yield _plural(self.listed[stem][0])
                return
        splits = [(word[:at], word[at:]) for at in range(3, len(word) - 2)]
        for head, tail in sorted(splits, key=lambda split: abs(len(split[0]) - len(split[1]))):
            if head in self.listed and tail in self.listed:
                yield f"{self.listed[head][0]} {self.listed[tail][0]}"
                return


def espeak_phones(words: list[str]) -> list[Phones]:
    """Empty for each word if espeak-ng is missing or fails."""
    lines = []
    if words and (program := shutil.which("espeak-ng")):
        text = "".join(f"{word}.\n" for word in words).encode()
        try:
            said = subprocess.run([program, "-q", "--ipa", "-v", "en-us"], input=text, capture_output=True, timeout=5)
            lines = [line for line in said.stdout.decode(errors="replace").splitlines() if line.strip()]
        except (OSError, subprocess.TimeoutExpired):
            pass
    return [_read(line, _IPA) for line in lines] if len(lines) == len(words) else [""] * len(words)


def by_letters(word: str) -> list[Phones]:
    """With short vowels, with continental ones, and with a long first one."""
    key = sound_key(word)
    short, continental, long = (_read(key, table).split() for table in _VOWEL_WAYS)
    first = next((at for at, phone in enumerate(short) if phone[0] in "AEIOU"), 0)
    endings = {"AE": "AH", "IH": "IY", "AA": "OW", "EH": "IY"}
    short[-1:] = [endings.get(phone, phone) for phone in short[-1:]]
    return [" ".join(way) for way in (short, continental, long[: first + 1] + short[first + 1 :]) if way]


def with_accents(ways: list[Phones]) -> list[Phones]:
    """Also with the vowels that differ most among talkers, one at a time."""
    swaps = [("AO", "AA"), ("AO", "OW"), ("AA", "AO"), ("AE", "AA"), (" AH", " IH"), (" AH L", " L")]
    return list(dict.fromkeys([*ways, *(way.replace(old, new, 1) for way in ways for old, new in swaps)]))


def with_british(ways: list[Phones]) -> list[Phones]:
    """The dictionary is American. Also with no r but before a vowel, and then with a broad a as well."""
    clipped = [re.sub(r"(?<=AA|AO|EH|IH|UH) R(?= [^AEIOU]|$)", "", way) for way in ways[:2]]
    clipped = [re.sub(r"([AEIOU]. .*)ER$", r"\1AH", way) for way in clipped]
    return list(dict.fromkeys([*ways, *clipped, *(way.replace("AE", "AA") for way in clipped)]))


def _plural(phones: Phones) -> Phones:
    last = phones.rpartition(" ")[2]
    if last in ("S", "Z", "SH", "ZH", "CH", "JH"):
        return f"{phones} IH Z"
    return f"{phones} S" if last in ("P", "T", "K", "F", "TH") else f"{phones} Z"


def _read(text: str, table: dict[str, Phones]) -> Phones:
    return " ".join(table[piece] for piece in re.findall("|".join(sorted(table, key=len, reverse=True)), text))

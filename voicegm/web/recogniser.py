"""The light recogniser's files, as the browser takes them."""

import json
import pickle
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnx

from voicegm import rules
from voicegm.dialogue.settings import USUAL_WAKE_WORD
from voicegm.engines import light, sayings
from voicegm.engines.english_words import English
from voicegm.engines.everyday_english import EverydayEnglish
from voicegm.engines.light.dictation import DECODER, DICTATION, TOKENS
from voicegm.engines.light.lexicon import Lexicon
from voicegm.engines.light.network import ENCODER, HEARING
from voicegm.language.automaton import can_be_said
from voicegm.storage.rulebooks import load_rulebook
from voicegm.web.packs import zipped
from voicegm.web.worker import ears

LEVELS_A_DEVIATION = 7.0
"""How finely the decoder's weights are kept. As they come, the download would pass 60 MB."""
_MATRIX = 10_000


def networks(model: Path) -> dict[str, bytes]:
    hearing, dictation = ((files(light) / name).read_bytes() for name in (HEARING, DICTATION))
    decoder = coarsened((model / DECODER).read_bytes(), dictation)
    return {"hearing": hearing, "encoder": (model / ENCODER).read_bytes(), "dictation": dictation, "decoder": decoder}


def coarsened(weights: bytes, graph: bytes) -> bytes:
    """Each matrix that the graph reads from the file, on fewer of its 256 levels, which then compress well."""
    whole = np.frombuffer(weights, np.uint8).copy()
    for tensor in onnx.load_from_string(graph).graph.initializer:
        place = {entry.key: entry.value for entry in tensor.external_data}
        if tensor.data_type == onnx.TensorProto.UINT8 and int(place.get("length", 0)) > _MATRIX:
            levels = whole[int(place["offset"]) :][: int(place["length"])]
            sample = levels[:: len(levels) // _MATRIX]
            step, middle = max(1, round(sample.std() / LEVELS_A_DEVIATION)), round(sample.mean())
            table = np.clip(np.rint((np.arange(256) - middle) / step) * step + middle, 0, 255)
            levels[:] = table.astype(np.uint8)[levels]
    return whole.tobytes()


def words(model: Path) -> bytes:
    """The dictionary, with the sounds of every ruleset's words worked out, and the decoder's tokens."""
    english = English()
    lexicon = Lexicon(EverydayEnglish(english.dictionary, english.chances))
    spoken = {word for name in rules.names() for word in _vocabulary(name)}
    spoken |= set(filter(can_be_said, sayings.every_word()))
    english.dictionary.guess(spoken)
    for word in sorted({*spoken, *lexicon.talk((USUAL_WAKE_WORD,))}):
        lexicon.ways(word)
    tokens = {"vocab": json.loads((model / TOKENS).read_bytes())["model"]["vocab"]}
    return zipped({ears.LEXICON: pickle.dumps(lexicon), ears.TOKENS: json.dumps(tokens).encode()})


def _vocabulary(name: str) -> frozenset[str] | set[str]:
    rulebook = load_rulebook(name)
    return rulebook.graph.with_lists(rulebook.word_lists(rulebook.ruleset.game())).vocabulary

"""Vectors for the stems of everyday words, from MiniLM, by which one word is like another. Only training uses them."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from sklearn.decomposition import PCA

from voicegm.engines.english_words import English
from voicegm.word_forms import stems

SIZE = 128
_MODEL, _COMMONEST = "Xenova/all-MiniLM-L6-v2", 25_000


@cache
def word_meanings() -> dict[str, NDArray[np.float64]]:
    """Of the words that the model has whole."""
    pieces = Path(hf_hub_download(_MODEL, "vocab.txt")).read_text("utf-8").splitlines()
    tokens = {piece: number for number, piece in enumerate(pieces)}
    words = [word for word in list(English().chances)[:_COMMONEST] if word.isalpha() and word in tokens]
    ids = np.array([(tokens["[CLS]"], tokens[word], tokens["[SEP]"]) for word in words])
    network, parts = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx")), []
    for batch in np.array_split(ids, 50):
        inputs = {"input_ids": batch, "attention_mask": np.ones_like(batch), "token_type_ids": np.zeros_like(batch)}
        parts.append(network.run(None, inputs)[0].mean(axis=1))
    vectors = np.concatenate(parts)
    vectors = PCA(SIZE, random_state=0).fit_transform(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
    by_stem = defaultdict(list)
    for word, vector in zip(words, vectors, strict=True):
        by_stem[stems(word)[0]].append(vector)
    return {stem: np.mean(forms, axis=0) for stem, forms in by_stem.items()}

"""Where things live on disk."""

import os
from pathlib import Path

import platformdirs


def bundled(name: str) -> Path:
    """The `grammars`, `models` or `web` folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    inside = package / "_bundled"
    return (inside if inside.is_dir() else package.parent) / name


def home() -> Path:
    """Saves, settings and homebrew."""
    return _chosen("VOICEGM_HOME") or platformdirs.user_data_path("voicegm", appauthor=False)


def models() -> Path:
    """Fetched models. Apart from `home`, so that a new home does not mean a new download."""
    return _chosen("VOICEGM_MODELS") or platformdirs.user_data_path("voicegm", appauthor=False) / "models"


def cache() -> Path:
    """What can be made again, and is kept only to save time."""
    return _chosen("VOICEGM_CACHE") or platformdirs.user_cache_path("voicegm", appauthor=False)


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None

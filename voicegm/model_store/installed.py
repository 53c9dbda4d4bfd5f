"""Finished models on disk: telling one that is whole, and adding one all at once."""

import json
import os
import shutil
import tempfile
from pathlib import Path

from voicegm import folders
from voicegm.model_store.manifest import Model

CONTENTS = "voicegm-contents.json"
VOSK_PARTS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")


def places() -> tuple[Path, Path]:
    return folders.models(), folders.bundled("models")


def work_folder(name: str) -> Path:
    """For a model's lock, its downloads and its scratch folders."""
    return folders.models() / ".work" / name


def folder_name(name: str, model: Model) -> str:
    """Prepared weights keep clear of raw ones put there by hand, and of another version's."""
    return f"{name}.v{model.format}" if model.format else name


def find(name: str, model: Model) -> Path | None:
    names = [folder_name(name, model)]
    if model.kind == "vosk":
        own = Path(model.files[0].name).stem
        names += [own, f"{own}/{own}"]  # Windows unpacks a zip into a folder of the same name
    return next((place / each for place in places() for each in names if is_whole(place / each, model)), None)


def is_whole(folder: Path, model: Model) -> bool:
    """By sizes, since checksums would slow every start."""
    try:
        if (folder / CONTENTS).exists():
            contents = json.loads((folder / CONTENTS).read_bytes())
            return contents["format"] == model.format and _has(folder, dict(contents["sizes"]))
        if model.kind == "vosk":
            return all((folder / part).stat().st_size for part in VOSK_PARTS)
        return model.kind == "onnx" and _has(folder, {file.name: file.size for file in model.files})
    except (OSError, ValueError, KeyError, TypeError):
        return False


def _has(folder: Path, sizes: dict[str, int]) -> bool:
    return all((folder / name).stat().st_size == size for name, size in sizes.items())


def add(made: Path, target: Path, model: Model) -> None:
    files = [path for path in made.rglob("*") if path.is_file()]
    sizes = {path.relative_to(made).as_posix(): path.stat().st_size for path in files}
    (made / CONTENTS).write_text(json.dumps({"format": model.format, "sizes": sizes}), encoding="utf-8")
    for path in [*files, made / CONTENTS]:
        with path.open("ab") as file:
            os.fsync(file.fileno())  # a car's power goes without warning
    if (target / CONTENTS).exists():
        shutil.rmtree(target)
    elif target.exists():  # the user's own files, so not ours to delete
        target.rename(Path(tempfile.mkdtemp(prefix=f"{target.name}.old-", dir=target.parent)) / target.name)
    made.rename(target)


def drop_older_formats(name: str, model: Model) -> None:
    for older in range(1, model.format or 0):
        shutil.rmtree(folders.models() / folder_name(name, model.model_copy(update={"format": older})), True)

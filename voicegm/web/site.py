"""A folder of static files, each named by its content so that a browser can keep it for good."""

import base64
import hashlib
import re
import zlib
from pathlib import Path, PurePath
from typing import TypedDict

from voicegm.errors import BadFile
from voicegm.storage.whole_files import write_text

PAGE, FILES = "index.html", "files"
_MARK = '<meta name="generator" content="voicegm">'
_OURS = re.compile(r"[\w.-]+-[0-9a-f]{12}\.\w+")
_PART = 2_000_000
"""Bytes. An interruption loses only the parts under way."""
_GZIP = 31


class File(TypedDict):
    url: str
    size: int
    integrity: str


class Site:
    def __init__(self, folder: Path) -> None:
        page = folder / PAGE
        if folder.exists() and not folder.is_dir():
            raise BadFile(f"{folder} is not a folder.")
        if page.exists() and _MARK.encode() not in page.read_bytes():
            raise BadFile(f"{folder} holds some other site. Choose an empty folder.")
        (folder / FILES).mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self.files: list[File] = []

    def add(self, name: str, content: bytes) -> File:
        digest = hashlib.sha256(content).digest()
        url = f"{FILES}/{PurePath(name).stem}-{digest.hex()[:12]}{PurePath(name).suffix}"
        self.put(url, content)
        self.files.append(File(url=url, size=len(content), integrity=f"sha256-{base64.b64encode(digest).decode()}"))
        return self.files[-1]

    def add_packed(self, name: str, content: bytes, weights: bool = False) -> list[File]:
        """Gzipped here, since few hosts compress such files. Weights have no repeats that are worth looking for."""
        packer = zlib.compressobj(6, wbits=_GZIP, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY if weights else 0)
        packed = packer.compress(content) + packer.flush()
        return [self.add(f"{name}.bin", packed[at : at + _PART]) for at in range(0, len(packed), _PART)]

    def put(self, url: str, content: bytes) -> None:
        (self._folder / url).write_bytes(content)

    def finish(self, page: str) -> None:
        """The page comes last, and only then do an earlier build's files go."""
        write_text(self._folder / PAGE, [page])
        wanted = {self._folder / file["url"] for file in self.files}
        for path in (self._folder / FILES).iterdir():
            if path not in wanted and _OURS.fullmatch(path.name):
                path.unlink()

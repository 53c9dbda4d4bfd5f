"""Lints the web app's TypeScript, and checks its types and its layout. With --fix, lays it out first."""

import sys
from pathlib import Path

from voicegm.errors import Unavailable
from voicegm.web.tools import deno

WEB = Path(__file__).parents[1] / "web"

if __name__ == "__main__":
    layout = ["fmt"] if "--fix" in sys.argv else ["fmt", "--check"]
    try:
        for arguments in (["install", "--frozen"], layout, ["lint", "src"], ["check", "src"]):
            deno(arguments, WEB, print)
    except Unavailable as trouble:
        sys.exit(str(trouble))
    print("The page's code is sound.")

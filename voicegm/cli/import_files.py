"""`voicegm import`."""

from argparse import Namespace

from voicegm.home import Home


def run(options: Namespace) -> int:
    print("\n".join(Home().take_in(options.files, options.game)))
    return 0

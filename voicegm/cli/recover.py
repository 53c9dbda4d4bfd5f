"""`voicegm recover`."""

from argparse import Namespace

from voicegm.home import Home
from voicegm.storage.rescue import rescue
from voicegm.storage.saved_games import game_name
from voicegm.storage.summaries import rescue_report


def run(options: Namespace) -> int:
    name = game_name(" ".join(options.name))
    rescued = rescue(Home().games, name)
    print("\n".join(rescue_report(name, rescued)))
    if rescued:
        print(f"The damaged file is kept as {rescued.kept}")
    return 0

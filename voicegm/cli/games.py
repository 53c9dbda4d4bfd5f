"""`voicegm games`."""

from argparse import Namespace

from voicegm.home import Home
from voicegm.storage.summaries import summary


def run(options: Namespace) -> int:
    games = Home().games
    for name in games.names():
        print(f"{name}: {summary(games, name).text}")
    if not games.names():
        print("There are no saved games yet.")
    return 0

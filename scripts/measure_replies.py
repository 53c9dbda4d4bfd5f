"""Types whole adventures, and prints how long the replies are and how often a dungeon repeats itself.

Three random characters walk every room, search, fight, take what they find, go home, level up and rest. Every other
party is too tough to fall, so that whole dungeons are seen.
"""

import argparse
from collections import Counter
from statistics import median
from typing import Any

from voicegm import rules
from voicegm.dialogue.breath import MOST_WORDS
from voicegm.home import in_memory
from voicegm.session import Record, Session

MOST_STEPS = 150
IN_TOWN = ("sell the treasure", "level up", "cancel", "rest at the inn")


class Adventure:
    def __init__(self, name: str, seed: int) -> None:
        self.session = Session(in_memory(), rules=name, seed=seed)
        self.tough = seed % 2 == 0
        self.replies: list[str] = []
        self.rooms: list[str] = []
        self.repeats: list[str] = []

    @property
    def game(self) -> Any:
        return self.session._state.campaign.game

    def say(self, line: str) -> Record:
        record = self.session.hear(line)[-1]
        assert isinstance(record, Record)
        self.replies.append(record.say)
        return record

    def play(self) -> None:
        for line in ("make three random characters", "no"):
            self.say(line)
        if self.tough:
            self.say("set everyone's hit points to 90")
        for _ in range(MOST_STEPS):
            if not (self.game.delve and any(one.standing for one in self.game.party) and self.step()):
                break
        if delve := self.game.delve:
            told = [*delve.spent, *(text for room in delve.rooms for text in (room.name, room.look))]
            told += [room.detail for room in delve.rooms if room.detail not in delve.spent]
            told += [room.trap.sign for room in delve.rooms if room.trap]
            self.repeats = [text for text, times in Counter(told).items() for _ in range(times - 1)]
        for line in ("lead us out", *IN_TOWN):
            self.say(line)

    def step(self) -> bool:
        """False when there is nothing left to do."""
        delve = self.game.delve
        if self.game.living_monsters:
            return self.say("fight them").status == "done"
        if self.tough and any(getattr(one, "fatigue", 0) for one in self.game.party):
            self.say("set everyone's fatigue to 0")
        elif not delve.room.searched:
            self.say("search")
        elif delve.room.things:
            self.say("take everything")
        elif delve.untried_routes():
            if "pray" in self.session._state.rulebook.commands and self.game.light is None:
                self.say("pray for light")
            record = self.say("go somewhere new")
            self.rooms += [record.say] if len(self.game.delve.explored) > len(delve.explored) else []
        else:
            return False
        return True


def main() -> None:
    delving = [name for name in rules.names() if "new_dungeon" in rules.load(name).every_command]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--adventures", type=int, default=50)
    parser.add_argument("--rules", nargs="+", default=delving, choices=delving)
    arguments = parser.parse_args()
    for name in arguments.rules:
        adventures = [Adventure(name, seed) for seed in range(arguments.adventures)]
        for adventure in adventures:
            adventure.play()
        rooms = [len(reply.split()) for one in adventures for reply in one.rooms]
        replies = sorted((reply for one in adventures for reply in one.replies), key=lambda reply: len(reply.split()))
        over = sum(len(reply.split()) > MOST_WORDS for reply in replies)
        repeats = Counter(text for one in adventures for text in one.repeats)
        print(f"{name}: {len(rooms)} rooms, median {median(rooms):g} words; {len(replies)} replies, {over} too long")
        print(f"  longest, {len(replies[-1].split())} words: {replies[-1]}")
        print(f"  {repeats.total()} repeats within a dungeon", *repeats.most_common(8))


if __name__ == "__main__":
    main()

"""Commands about the conversation, the saves and the settings, which every ruleset has."""

from voicegm.dialogue.requests.corrections import CorrectAmount, CorrectHow, CorrectName, CorrectWho
from voicegm.dialogue.requests.follow_ups import Again, DoItAnyway, LatestOdds, Reroll, Too
from voicegm.dialogue.requests.games import DeleteGame, ListGames, NewGame, SwitchGame, WhichGame
from voicegm.dialogue.requests.help import Help, MoreHelp
from voicegm.dialogue.requests.history import LastRolls, Redo, Repeat, Undo, UndoFight
from voicegm.dialogue.requests.homebrew import OwnWording, SaveRoll
from voicegm.dialogue.requests.manners import Cancel, Goodbye, Hush, Listen, WhatWasHeard
from voicegm.dialogue.requests.preferences import Choose, LeadIn, Pronounce, Turn, WakeWord
from voicegm.dialogue.requests.recap import Recap
from voicegm.rules.core.command import Command

REQUESTS: tuple[type[Command], ...] = (
    Again, CorrectAmount, CorrectHow, CorrectName, CorrectWho, DoItAnyway, LatestOdds, Reroll, Too,
    DeleteGame, ListGames, NewGame, SwitchGame, WhichGame,
    Help, MoreHelp,
    LastRolls, Recap, Redo, Repeat, Undo, UndoFight,
    OwnWording, SaveRoll,
    Cancel, Goodbye, Hush, Listen, WhatWasHeard,
    Choose, LeadIn, Pronounce, Turn, WakeWord,
)  # fmt: skip

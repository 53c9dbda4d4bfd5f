"""What the town is like under these rules."""

from voicegm.rules.kits import town

TOWN = town.KIT

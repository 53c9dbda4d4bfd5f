"""The notice board, the tavern and the inn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self

from pydantic import Field

from voicegm.rules.core.command import Actor, Allies, Ask, Command, Query
from voicegm.rules.core.facts import Fact, Refusal, fact
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons import looking
from voicegm.rules.kits.dungeons.dungeon import Delve, RoomTrap
from voicegm.rules.kits.dungeons.dungeon_rules import Exploration, dungeon_rules
from voicegm.rules.kits.dungeons.state import who_acts
from voicegm.rules.kits.dungeons.tables import Theme
from voicegm.rules.kits.magic.state import Spellcaster
from voicegm.rules.kits.town.adventures import TakeJob
from voicegm.rules.kits.town.state import GameWithTown, TownScene, town_of
from voicegm.rules.kits.town.town import home_of_person
from voicegm.rules.kits.town.town_rules import town_rules


class LookAround(looking.LookAround):
    def play(self, scene: Scene[Any]) -> None:
        if scene.game.town:
            AboutTown().play(scene)
        else:
            super().play(scene)


class AboutTown(Query[GameWithTown]):
    kind = "about_town"

    def play(self, scene: TownScene) -> None:
        town_of(scene)
        rules = town_rules(scene)
        prices = {"lodging": rules.money(rules.LODGING), "healer": rules.money(rules.HEALER)}
        scene.tell("town_holds", town=scene.game.home, **prices)
        scene.tell("town_advice_with_levels" if rules.ready_to_level() else "town_advice")


class Jobs(Query[GameWithTown]):
    kind = "jobs"

    job: int | None = None
    named: str | None = None

    def play(self, scene: TownScene) -> None:
        offers = town_of(scene).offers
        one = TakeJob(job=self.job, named=self.named).settled(scene).job if self.job or self.named else None
        for number, offer in enumerate(offers, 1):
            job, delve, money = offer.job, offer.delve, town_rules(scene).pay_for(offer.job.reward)
            if one in (None, number):
                scene.tell("job_offered", number=number, site=delve.name, goal=job.goal(delve), reward=money)
            if one == number:
                scene.tell("job_story", patron=job.patron, about=scene.book[Theme][delve.theme].about)
        scene.tell("job_advice", number=one or 1)


class Rumour(Command[GameWithTown]):
    """Each is true of a job on offer. A trap that has been heard of is as good as found."""

    kind = "rumour"

    job: int | None = None
    named: str | None = None

    def play(self, scene: TownScene) -> None:
        town = town_of(scene)
        one = TakeJob(job=self.job, named=self.named).settled(scene).job if self.job or self.named else None
        offers = [offer for number, offer in enumerate(town.offers, 1) if one in (None, number)]
        offer = min(offers, key=lambda offer: offer.rumours_heard)
        for told, trap in list(_rumours(offer.delve))[offer.rumours_heard :][:1]:
            offer.rumours_heard += 1
            scene.tell_all([told])
            if trap:
                trap.found = True
            return
        raise Refusal("no_more_rumours")


class StayAtInn(Command[GameWithTown]):
    """Nobody is turned away: those who can't pay sleep in the stable."""

    kind = "stay_at_inn"

    who: Allies = ()
    nights: int = Field(default=1, ge=1, le=30)
    healer: bool = False
    until_well: bool = False

    def settled(self, scene: TownScene) -> Self:
        return self.but(who=()) if set(self.who) == {one.key for one in scene.game.living_party} else self

    def play(self, scene: TownScene) -> None:
        if not (town := scene.game.town):
            raise Refusal("no_inn_here")
        rules, party = town_rules(scene), [*map(scene.game.character, self.who)] or scene.game.living_party
        if not party:
            raise Refusal("muster_advice")
        if town.rested and not rules.needs_rest(party):
            scene.tell("rested_already")
            return
        town.rested, bill = not self.who, 0.0
        nights = rules.nights_needed(party) if self.until_well else self.nights
        for character in party:
            character.check_alive()
            share = min(rules.purse(character), (rules.HEALER if self.healer else rules.LODGING) * nights)
            rules.adjust_purse(character, -share)
            bill += share
        key = "slept_at_healer" if self.healer else "slept_at_inn" if bill else "slept_in_stable"
        scene.tell(key, who=party, nights=nights, bill=rules.money(bill))
        rules.sleep(party, nights, self.healer)


class Haggle(Exploration[GameWithTown]):
    """Once a visit, on the trader's reaction."""

    kind = "haggle"

    def play(self, scene: TownScene) -> None:
        town = town_of(scene)
        who_acts(scene, ())
        if town.bargain is not None:
            raise Refusal("haggled_already")
        reacting = replace(scene)
        scene.success = town.bargain = not dungeon_rules(reacting).hostile(people=True)
        scene.tell_all(told for told in reacting.facts if told.key in ("coins_fell", "dice_fell"))
        scene.tell("bargain_struck" if town.bargain else "no_bargain")


class Study(Command[GameWithTown]):
    kind = "study"

    who: Actor
    spell: str | None = None

    def play(self, scene: TownScene) -> None:
        town_of(scene)
        rules, pupil = town_rules(scene), scene.game.character(self.who)
        pupil.check_not_helpless(scene)
        if not (isinstance(pupil, Spellcaster) and (taught := rules.spells_taught(pupil))):
            raise Refusal("no_spell_to_study", who=pupil)
        rules.charge(pupil, rules.LESSON)
        price = rules.money(rules.LESSON)
        if self.spell not in taught:
            raise Ask("which_lesson", "spell", {spell: spell for spell in taught}, price=price, spells=taught[:3])
        pupil.spells.append(self.spell)
        scene.tell("studied", who=pupil, spell=self.spell, price=price)


def _rumours(delve: Delve) -> Iterator[tuple[Fact, RoomTrap | None]]:
    route, (home, person) = delve.routes()[delve.vault], home_of_person(delve)
    for room in [room for room in delve.rooms if room.trap][:1]:
        assert room.trap
        yield fact("rumour_of_trap", site=delve.name, room=room.name, trap=room.trap.name), room.trap
    way = delve.direction(route[0])
    yield fact("rumour_of_prize", site=delve.name, prize=delve.prize, rooms=len(route), direction=way), None
    for room in delve.rooms:
        if any(thing.name == person.wants for thing in room.things):
            values = {"name": person.name, "home": home.name, "wants": person.wants, "room": room.name}
            yield fact("rumour_of_person", site=delve.name, **values), None


COMMANDS = (LookAround, AboutTown, Jobs, Rumour, StayAtInn, Haggle, Study)

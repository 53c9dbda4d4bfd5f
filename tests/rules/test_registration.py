import subprocess
import sys

import pytest

from tests.playing import DELVING, new_table
from voicegm import rules

RELEASED_IN_ALL = """
    add_monsters adjust_score afflict again attack avoid_trap browse cancel cast chance choose correct_amount
    correct_how correct_who cure damage defend delete_game delete_note dice_odds do_it_anyway drop end_fight enemies
    examine exits explain explored flip forget_nickname forget_roll give_turn go go_back go_to goodbye hand_over heal
    help hush initiative invent_name invent_trinket inventory keep_roll last_rolls latest_odds lead_in leave_dungeon
    level_up list_games list_rolls list_tables listen look_around monsters_turn more_help new_character new_dungeon
    new_game next_round next_turn nickname note offer own_wording party_status party_turn pick_up pronounce read_notes
    recap redo remove rename repeat reroll revive roll roll_saved roll_table rout save_roll score search set_score
    sheet status switch_game take talk test too turn turn_order undo undo_fight wake_word wandering_monster we_rolled
    what_was_heard which_game who_has who_is_hurt whose_turn yes_or_no
"""
RELEASED = {
    "copper": """
        break_free breathe convert encounter_check forget learn lunch reaction set_good_stat set_skill sleep spells
        talents
    """,
    "heartbreaker": """
        avert buy choices choose_element choose_talent choose_template convert cooperate draw_tool dungeon_turn eat
        flee give_gold go_hungry hire hireling_morale hoard keep_treasure learn light lose_treasure lucky_reroll
        maneuver monster_casts morale oppose pay pay_wages pray price reaction rest retire set_damage set_light
        share_gold shelter sleep slots slowest spells surprise swap_for_maneuver take_off talents travel use_talent
        wear wield
    """,
    "rat-kebab": """
        butcher cook drop_larder eat_rations eat_sentient encounter_check first_aid forget larder menu nutrition rest
        set_damage set_feast set_ingredient set_skill sheet_part stock swap take_nutrient take_template
        who_has_not_chosen
    """,
}


@pytest.mark.parametrize("name", RELEASED)
def test_every_command_that_a_released_save_can_hold_keeps_its_name(name):
    assert {*RELEASED_IN_ALL.split(), *RELEASED[name].split()} <= new_table(name).rulebook.commands.keys()


@pytest.mark.parametrize("name", rules.names())
def test_no_two_commands_of_a_ruleset_share_a_name(name):
    kinds = [command.kind for command in rules.load(name).commands]
    assert len(set(kinds)) == len(kinds)


@pytest.mark.parametrize("name", rules.names())
def test_only_the_ruleset_in_play_is_imported(name, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGM_HOME", str(tmp_path))
    code = f"import sys, voicegm.cli.main as cli; cli.main(['--text', '--rules', '{name}']); print(*sys.modules)"
    line, said = ("new dungeon\n", "You are in the") if name in DELVING else ("roll 3d1\n", "3 d1 is 3")
    run = subprocess.run([sys.executable, "-c", code], input=line, capture_output=True, text=True)
    assert said in run.stdout
    assert {*run.stdout.split()} & {*rules.PACKAGES.values()} == {rules.PACKAGES[name]}

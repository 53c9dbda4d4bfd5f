"""A Bluetooth car comes and goes beside a laptop's own devices, which PortAudio lists as on macOS and Windows."""

import numpy as np
import pytest

from voicegm.audio.samples import RATE

SET_UP = """
        import numpy
        from voicegm.audio import line, scout
        from voicegm.audio.microphone import Microphone
        from voicegm.audio.speaker import Speaker
        line._DEAD_SECONDS, scout._LOOK_SECONDS = 1.5, 0.3
        report = lambda sentence: print(sentence + "\\n", end="")
        def wait_for_the_scout_to_see_the_car():
            while "car" not in [device["name"] for device in line.Line._scout._seen.get("input", [])]:
                yield
"""
HUM = np.full(RATE, 0.25, np.float32)


@pytest.fixture
def devices(new_room):
    laptop, car = new_room(), new_room()
    laptop.list_devices(car=car, laptop=laptop)
    return laptop, car


@pytest.mark.thorough  # On a busy machine PortAudio now and then hangs as it closes a dead stream, and this then fails.
def test_the_default_is_followed_there_and_back_but_not_in_the_middle_of_a_reply(devices, on_devices):
    laptop, car = devices
    car.stop_server()
    with laptop.record() as before:
        _, lines = on_devices(
            SET_UP
            + """
        line._SYSTEM_FOLLOWS = False
        microphone, speaker = Microphone(report=report), Speaker(report=report)
        blocks = microphone.blocks(lambda: True)
        speaker.play(numpy.full(30 * 16000, 0.25, "float32"), 16000)
        print("ready")
        list(zip(blocks, wait_for_the_scout_to_see_the_car()))
        speaker.play(numpy.full(16000, -0.5, "float32"), 16000)
        for _ in range(len(speaker._queue) - 60):
            speaker._queue.popleft()
        for block in blocks:
            if block.any():
                speaker.play(block, 16000)
        """,
            laptop,
        )
        assert next(lines) == "ready"
        car.start_server()
        assert {next(lines), next(lines)} == {"The microphone is now car.", "The speaker is now car."}
    assert np.sum(before.samples < -0.4) == pytest.approx(RATE, rel=0.05)
    assert_carries_sound(car)
    car.stop_server()
    assert {next(lines) for _ in range(4)} == {
        f"The {noun} {news}"
        for noun in ("microphone", "speaker")
        for news in ("has stopped. I will keep trying it.", "is now laptop.")
    }
    assert_carries_sound(laptop)


def assert_carries_sound(room):
    with room.record() as recording:
        room.speak(HUM[: RATE // 4])
        assert recording.wait_for_sound()


def test_a_named_microphone_is_waited_for_and_no_other_is_taken(devices, on_devices):
    laptop, car = devices
    _, lines = on_devices(
        SET_UP
        + """
        microphone, speaker = Microphone("car", report), Speaker("laptop", report)
        print("ready")
        print(numpy.sign(next(block.sum() for block in microphone.blocks() if abs(block.sum()) > 100)))
        """,
        laptop,
    )
    assert next(lines) == "ready"
    car.stop_server()
    assert next(lines) == "The microphone has stopped. I will keep trying it."
    laptop.speak(-3 * HUM)
    car.start_server()
    assert next(lines) == "The microphone is back."
    car.speak(3 * HUM)
    assert next(lines) == "1.0"


def test_a_named_speaker_returns_after_the_command_and_gives_the_reply_that_it_missed(devices, on_devices):
    laptop, car = devices
    _, lines = on_devices(
        SET_UP
        + """
        from argparse import Namespace
        from voicegm.cli.speech import Speech
        from voicegm.session import Say
        from voicegm.dialogue.settings import Settings
        settings, heard, talking = Settings(voice="system"), [], True
        speech = Speech(Namespace(speak_to=None, speech_command=None, speaker="car"), settings, report)
        blocks = Microphone("laptop", report).blocks(lambda: not talking)
        next(blocks)
        print("ready")
        next(block for block in blocks if speech.speaker.lost and "input" in line.Line._scout._seen)
        for say in "Heads.", "D20 is 17.":
            speech.reply([Say(say, say)], settings)
        print("answered")
        list(zip(blocks, wait_for_the_scout_to_see_the_car()))
        print("seen")
        for block in blocks:
            heard.extend(block)
            if talking and len(block) and not block.any() and any(heard):
                print(numpy.sum(numpy.array(heard) > 0.2), speech.speaker.lost)
                talking = False
        """,
        laptop,
    )
    assert next(lines) == "ready"
    car.stop_server()
    assert [next(lines), next(lines)] == ["The speaker has stopped. I will keep trying it.", "answered"]
    car.start_server()
    assert next(lines) == "seen"
    with car.record() as recording:
        laptop.speak(HUM)
        samples, still_lost = next(lines).split()
        assert (int(samples), still_lost) == (pytest.approx(RATE, rel=0.02), "True")
        assert next(lines) == "The speaker is back. You missed 2 replies. The last was: D20 is 17."
        recording.wait_until(lambda: recording.seconds_of_sound() > 3)

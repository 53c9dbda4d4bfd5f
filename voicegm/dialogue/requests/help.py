"""Help, drawn from the examples in the grammar."""

from collections.abc import Mapping, Sequence

from voicegm.dialogue.conversation import Conversation
from voicegm.dialogue.examples import in_this_game
from voicegm.dialogue.guide import Guide, examples_for
from voicegm.dialogue.request import HelpRequest
from voicegm.english import listed
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

_AT_A_TIME = 4


class Help(HelpRequest):
    kind = "help"

    topic: str | None = None

    def answer(self, scene: Scene[Game], conversation: Conversation, guides: Mapping[str, Guide]) -> Conversation:
        game = scene.game
        if conversation.awaited and not self.topic:
            scene.tell("help_with_question", question=conversation.awaited.text)
            return conversation
        on_topic = [guide.examples[0] for guide in guides.values() if guide.topic == self.topic]
        examples = [in_this_game(one, game) for one in (on_topic if self.topic else examples_for(game.moment, guides))]
        fresh = conversation.but(unsaid=(), held_back="")
        return _tell_some(scene, fresh, examples if self.topic else examples[:_AT_A_TIME])


class MoreHelp(HelpRequest):
    kind = "more_help"

    def answer(self, scene: Scene[Game], conversation: Conversation, guides: Mapping[str, Guide]) -> Conversation:
        if conversation.held_back:
            rest = " ".join([conversation.held_back, *([conversation.awaited.text] if conversation.awaited else [])])
            scene.tell("message", text=rest)
            return conversation.but(held_back="", last_said=rest)
        if conversation.unsaid:
            scene.tell_list("list_went_on", conversation.unsaid)
            return conversation.but(unsaid=tuple(scene.unsaid))
        if conversation.help_left:
            return _tell_some(scene, conversation, conversation.help_left)
        scene.tell("help_topics", topics=listed(dict.fromkeys(guide.topic for guide in guides.values()), "or"))
        return conversation


def _tell_some(scene: Scene[Game], conversation: Conversation, examples: Sequence[str]) -> Conversation:
    if examples:
        scene.tell("help", examples=". ".join(examples[:_AT_A_TIME]))
    scene.tell("more_help")
    return conversation.but(help_left=tuple(examples[_AT_A_TIME:]))

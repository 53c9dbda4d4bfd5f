"""What the recogniser should listen for in a game."""

from voicegm.language.automaton import Automaton
from voicegm.language.graph import Graph
from voicegm.listening.game import Game
from voicegm.listening.recognition import Expectation
from voicegm.listening.usage import Usage

_MOST_STATES = 1000


class Expectations:
    """Keeps each automaton for as long as the game's words stay the same."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._graph: Graph | None = None
        self._automata: dict[tuple[str, ...], Automaton] = {}
        self._usage = Usage()

    def now(self, any_command: bool = False, any_answer: bool = False) -> Expectation:
        """The flags say what needs no wake word just now."""
        game = self._game
        line, answer = game.line_part, game.answer_part
        commands = self._automaton(line, answer) if game.question else self._automaton(line)
        unprompted = commands if any_command else self._automaton(answer) if any_answer and game.question else None
        return Expectation(commands, game.wake_word, unprompted, game.names, self._usage)

    def _automaton(self, *parts: str) -> Automaton:
        graph = self._game.graph
        # An automaton grows with every new sentence that is tried on it, so now and then it is begun afresh.
        if graph is not self._graph or any(automaton.size > _MOST_STATES for automaton in self._automata.values()):
            self._graph, self._automata, self._usage = graph, {}, Usage(*self._game.usually_said())
        if parts not in self._automata:
            self._automata[parts] = Automaton(graph, *parts)
        return self._automata[parts]

"""The kinds of word by which an attempt is told from a story, a plan or another command."""

from voicegm.language.words import PAUSE


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


OF_THE_RULES = _set(
    "advantage disadvantage rolled flipped damage hp d dice die pennies check save initiative plus minus anyway undo "
    "twice instead inventory lucky luck hoard skilled unskilled strength dexterity constitution intelligence wisdom "
    "charisma points"
)
NO_ORDER = _set(
    "if unless not never maybe perhaps probably always usually often sometimes was were had did would could should "
    "been might used last whenever or but"
)
"""They make it a plan, a story or a habit, except in what a character says."""
ANOTHER_TIME = _set("later tomorrow yesterday earlier ago weekend tonight week month year")
ASIDES = _set("so until till while when before because hoping whether what where how")
"""What follows gives a reason or a picture, and is no deed."""
JOINERS = ("and", "then", PAUSE)
UNFINISHED = (*JOINERS, "to", "the", "with", "a", "so")
BEFORE_A_NOUN = _set("the a an some his her my our their that this of is are been 's 're keeps keep")
OBJECTS = _set("the a an some his her my our their that them him it")
AFTER_A_NAME = _set("is are was has joins plays will wants")
PRAISE = _set("nice good great cool lovely")
IN_JEST = _set("kidding joking")
AFTER_DICE = _set("on again for up to")
OWN_COMMANDS = ("in_sight", "compass")
"""The lists whose words make "takes ..." and "goes ..." commands, which must not be passed over."""
ORDERS = _set(
    "attack hit stab strike shoot slash swing kill charge fight cast flee retreat take search loot "
    "heal rest eat sleep camp roll end grab"
)
"""After "and", each begins a command of its own."""
MOVES, AWAY = _set("go head leave run"), _set("back away for through out down up on in")
SAME_IN_THE_PAST = _set("put cut set hit shut let spread read cast split spit thrust burst beat")
NO_DEEDS = _set(
    "is was has does says thinks wants needs likes loves hates knows seems feels means gets goes takes looks sounds "
    "agrees believes wonders guesses hopes wishes dies lives works owes keeps misses wins loses gains suffers becomes "
    "comes remembers forgets sucks rocks rules tries plans always sometimes perhaps casts learns rolls attacks hits"
)
NOT_VERBS = _set(
    "what how why who where is was with of for and oh no yes "
    "be been am are all got gone the a an so too really going don that this it in on at here"
)
PAST = _set(
    "went made took gave threw ran saw came got told said found left met lost won fought hid stole broke kept held "
    "sang swam sat stood thought knew brought bought caught drew drove fell felt flew forgot heard led lit paid rode "
    "sent shook shot slept slid snuck spoke spent stuck struck swung tore woke wore wrote ate drank dug blew crept"
)
MISSPELT = ("attacks", "casts", "takes", "searches", "heals", "learns", "tests", "drops", "picks", "levels", "defends")
AFTER_AN_AMOUNT = _set("gold coins gp in off more and to for from on hit health grit flesh stress wounds fatigue")
MANNERS = _set("just each all both also simply kinda sorta even still")
NO_MANNERS = _set("probably usually really rarely hardly barely nearly possibly apparently supposedly previously only")
ONWARD = frozenset(
    {"move on", "carry on", "press on", "walk on", "keep going", "keep walking", "keep exploring", "keep moving"}
)
REPORTED = _set("we i they he she there you that if whether is are 's 're 'll us our")
"""After a verb of speech, each shows that what a character says has begun."""
ONLY_OF_THE_RULES = _set("advantage disadvantage rolled flipped hp d plus minus anyway undo pennies initiative")
EVENTS = _set(
    "wake attack move come charge notice see turn fail look get try spot hit miss work is are 's 're refuse ask need "
    "seem start can"
)
"""After "if", they make a plan. Anything else there is the other side of a bargain."""
QUESTIONS = _set(
    "who what where when why how which is are was were do does did have has can could will would any anything anyone"
)
OF_A_PERSON = _set("he him his she her guy man woman stranger fellow person lady")
TO_A_PERSON = _set("you your yourself")
GREETINGS = _set("hello hi hey greetings cheers thanks thank goodbye bye farewell")
OF_THE_MACHINE = _set(
    "roll flip repeat say said hear understand undo save stop speak talk louder slower mean listening referee turn "
    "armor level hit points status spell spells cast attack dead describe"
)
"""With one of these, "you" is voicegm and "he" is a character."""
OF_OTHER_COMMANDS = _set("spell sleep scarper leave retreat home rest sit breather minutes double")
"""With one of these, a verb that is not known is left for another command to guess at."""
DEED_NOUNS = {
    word: word
    for word in _set(
        "tug pull shove push kick slap smack poke prod sniff taste fiddle hug pat boost roar growl howl scream dance "
        "boot whack tap rummage listen peek scare nudge yank twist lick jiggle thump punch backflip somersault "
        "cartwheel"
    )
} | {"leg": "boost", "fright": "scare", "shake": "shove", "speech": "persuade", "song": "sing", "once": "study"}
"""With the verb that each stands for."""

"""What each word of a plan means, for messages, hovers and completion."""

from headcoach.plan.model import CHOICES, COACH, PASS, RUN, TARGETS, starting_slots
from headcoach.plan.playbook import DEFENSES, MEANINGS, PASSES, RUNS
from headcoach.plan.styles import STYLES
from headcoach.plan.syntax.script import ValueType
from headcoach.team.slots import DEFENSES as FRONTS
from headcoach.team.slots import OFFENSE

CALLS_OF_SIDE = {"OFFENSE": (*RUNS, *PASSES, RUN, PASS, COACH), "DEFENSE": (*DEFENSES, COACH)}

_CALLS = {
    COACH: "whatever the computer coach would call",
    RUN: "a run of the computer coach's choice",
    PASS: "a pass of the computer coach's choice",
    **{call: MEANINGS[call] for call in (*RUNS, *PASSES, *DEFENSES)},
}
_SLOTS = {
    code: slot.title
    for front, defense in FRONTS.items()
    for code, slot in zip(starting_slots(front), (*OFFENSE, *defense), strict=True)
}
_STYLES = {
    name: f"{style.summary}; counters {style.counters}" if style.counters else style.summary
    for name, style in STYLES.items()
}
_JERSEYS = range(100)

TYPES = {
    "Call": ValueType("a call", _CALLS, after=CALLS_OF_SIDE),
    "Style": ValueType("a style", _STYLES),
    "Slot": ValueType("a slot", _SLOTS),
    "Target": ValueType(
        "a slot to key on", {"NOBODY": "no key", **{code: _SLOTS[code] for code in TARGETS}}
    ),
    "DownNumber": ValueType("a down", values=range(1, 5)),
    "Weight": ValueType("a weight", values=range(1, 101)),
    "Jersey": ValueType("a jersey", values=_JERSEYS),
    "TheirJersey": ValueType("an opponent's jersey", values=_JERSEYS),
    "Number": ValueType("a whole number"),
    "Time": ValueType("a time such as 2:00"),
    "Relation": ValueType("a comparison such as >="),
}

KEYWORDS = {
    "OFFENSE": "calls when we have the ball",
    "DEFENSE": "calls when they have the ball",
    "ON OFFENSE": "we have the ball",
    "ON DEFENSE": "they have the ball",
    "ANY": "every down, or every distance",
    "SHORT": "1 to 3 yards to go",
    "NORMAL": "neither short nor long",
    "LONG": "11 or more yards to go; on third and fourth down, 7 or more",
    "IF": "a conditional order; the last true one wins",
    "AND": "every condition must hold",
    "THEN": "what to do while the conditions hold",
    "STYLE": "a way of playing, with a strength, a weakness and a counter",
    "TEMPO": "how long the huddle takes",
    "TEMPO SLOW": "long huddles and fewer plays, which suits the weaker team",
    "TEMPO NORMAL": "ordinary huddles",
    "TEMPO FAST": "short huddles and more plays, which suits the stronger team",
    "FOURTH": "how readily to go for it on fourth down",
    "FOURTH CAUTIOUS": "kick, unless time is running out",
    "FOURTH NORMAL": "as a coach of the period",
    "FOURTH BOLD": "go for short yardage from our own 35 on",
    "FOURTH ALWAYS": "never punt, and kick only to end a half or to win in overtime",
    "AGGRESSION": "how hard the defense plays",
    "AGGRESSION LOW": "fewer stops and turnovers, fewer fouls and injuries",
    "AGGRESSION NORMAL": "as usual",
    "AGGRESSION HIGH": "more stops and turnovers, more fouls and injuries",
    "KEY": "one opponent to stop, at a cost against the others",
    "SUB": "the first jersey leaves, and the second takes his place",
    "MOVE": "a player takes a slot, changing places if he is in that lineup",
    "PERIOD": "1 to 4, and 5 for overtime",
    "CLOCK": "the time left in the period",
    "LEAD": "our points less theirs",
    "DOWN": "1 to 4",
    "DISTANCE": "the yards to go",
    "SPOT": "yards from the goal line of whoever has the ball, so 80 is the red zone",
    "INJURIES": "how many of our players have been hurt in this game",
    "ON": "who has the ball",
    "HURT": "this player of ours is out",
}

_KICKS = "kicks are the coach's; .FOURTH says how readily he goes for it instead"
HINTS = {
    **dict.fromkeys(("PUNT", "FG", "XP", "KICKOFF", "ONSIDE"), _KICKS),
    **dict.fromkeys((*CHOICES, "AND"), "a line takes one order; for another, repeat the .IF"),
    **dict.fromkeys(
        ("SHORT", "LONG", "ANY"), "an order goes by numbers, as in DOWN = 3 DISTANCE >= 7"
    ),
    "BLITZ": "the blitzes are RDWS and RDWM",
    "KNEE": "the coach kneels by himself, when that ends the game",
    "SCORE": "write LEAD, which is our points less theirs",
    "QUARTER": "write PERIOD",
    "TIME": "write CLOCK, as in CLOCK <= 2:00",
    "OR": "write a second .IF line for the other case",
    "SUB": "a change of players is an order, as in .IF PERIOD >= 3 THEN SUB 9 12",
    "MOVE": "a change of players is an order, as in .IF HURT HB THEN MOVE 32 HB",
}

"""The orders language, put together."""

import re

from headcoach.orders import checks, rules
from headcoach.orders.moves import MOST_STAFF
from headcoach.plan import vocabulary
from headcoach.plan.language import PLAN
from headcoach.plan.rules import A_TEAM_FILE
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import LINEUPS
from headcoach.text.findings import Fault
from headcoach.text.limits import START
from headcoach.text.script.model import Language, Term
from headcoach.text.script.registering import described
from headcoach.text.script.tidying import starts_a_statement, tidied
from headcoach.text.source import Source, Span

LAST_WEEK = 999

_ROSTER = re.compile(r"^ *\.PL\b", re.IGNORECASE | re.MULTILINE)
_TEAM_LINES = ("NA", "HF", "HJ", "HL", "VJ", "VL", "PU", "FG", "KR", "PR")


def _not_orders(source: Source) -> Fault | None:
    text = tidied(source, mail=True)
    if roster := _ROSTER.search(text.replace("\r", "\n")):
        hint = "the league keeps the roster and its ranks; send only lineups and a plan"
        return Fault(A_TEAM_FILE, Span(*roster.span()), "orders cannot change players", hint)
    if not any(starts_a_statement(text[start:end]) for start, end in source.lines):
        hint = f"send plain text, not HTML, and {checks.HOW_TO_SIGN}"
        return Fault(rules.UNSIGNED, START, "there are no orders in this file", hint)
    return None


ORDERS = Language(
    name="orders",
    example=".TEAM rebels",
    comes_by_mail=True,
    refusal=_not_orders,
    terms=vocabulary.TERMS
    | {
        "TeamKey": Term("a team's key"),
        "Code": Term("the code from your report"),
        "WeekNumber": Term("a week", values=range(1, LAST_WEEK + 1)),
        "SeasonNumber": Term("a season", values=range(1, 10_000)),
        "FrontNumber": Term("34 or 43"),
        "NewJersey": Term("a new jersey", values=range(100)),
        "Position": Term("a position", POSITIONS),
        "StaffSize": Term("a staff's size", values=range(MOST_STAFF + 1)),
        "Id": Term("a player's id, such as #123"),
        "Round": Term("a round of the draft"),
        "Amount": Term("an amount in whole thousands"),
    },
    keywords=vocabulary.KEYWORDS
    | {tag: f"the {title} lineup, as in a team file" for tag, title in LINEUPS.items()}
    | {
        "TEAM": "your team's key, and its code",
        "WEEK": "the week that these orders are for; they may be sent ahead",
        "SEASON": "the season of that week",
        "ND": "the defense to field",
        "JERSEY": "a man's number now, and his new one from this week's game on",
        "TRAIN": "spend a training point on each of these young men",
        "COACH": "spend a coaching point on each of these older men",
        "RETRAIN": "teach a man another position, for a coaching point and some of his rank",
        "STAFF": "the coaching staff to hire for next season",
        "SCOUT": "pay for a closer look at these men, or for a report on the next opponent",
        "OPPONENT": "what the next opponent called in its last four games",
        "DRAFT": "the prospects that you want, best first; the list stands until the draft",
        "BID": "a sealed bid for a free agent",
        "CLAIM": "take a man who is on waivers",
        "DROP": "the jersey to waive, if the man comes",
        "WAIVE": "let these men go",
        "TRADE": "it happens if the other team orders the same in this turn",
        "GIVE": "what you give",
        "GET": "what you get",
        "PICK": "the giver's own pick in this round of the next draft",
        "OF": "the team whose pick it was at first",
        "CASH": "money, in thousands",
    },
    hints=dict.fromkeys(_TEAM_LINES, "the league keeps this line of your team as it was entered")
    | vocabulary.HINTS,
    checks=(checks.signed_once, checks.each_line_once, checks.eleven_different_men, *PLAN.checks),
)

textx_language = described(ORDERS, "An owner's orders in a headcoach league")

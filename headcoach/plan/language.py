"""The plan language, put together."""

from functools import lru_cache

from headcoach.plan import checks, rules
from headcoach.plan.building import build_plan
from headcoach.plan.model import Plan
from headcoach.plan.vocabulary import HINTS, KEYWORDS, TERMS
from headcoach.team.syntax.recognise import reads_as_team
from headcoach.text.findings import Fault
from headcoach.text.limits import START
from headcoach.text.script.model import Language
from headcoach.text.script.parser import parse_script
from headcoach.text.script.registering import described
from headcoach.text.source import Source


def _a_team_file(source: Source) -> Fault | None:
    if not reads_as_team(source.to_bytes()):
        return None
    hint = "a plan has lines such as .STYLE AIR; `headcoach plan ls` lists some to start from"
    return Fault(rules.A_TEAM_FILE, START, "this is a team file, not a game plan", hint)


PLAN = Language(
    name="plan",
    example=".STYLE AIR",
    terms=TERMS,
    keywords=KEYWORDS,
    hints=HINTS,
    refusal=_a_team_file,
    checks=(
        checks.calls_suit_their_side,
        checks.each_setting_once,
        checks.each_sheet_counts,
        checks.not_too_many_orders,
        checks.each_order_can_fire,
    ),
)

textx_language = described(PLAN, "A game plan for headcoach's engine")


@lru_cache(maxsize=256)
def plan_in(name: str, text: str) -> Plan:
    return build_plan(parse_script(PLAN, Source(name, text)))

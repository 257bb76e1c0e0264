"""The codes of all three languages."""

from collections.abc import Iterable

from headcoach.orders import rules as orders_rules
from headcoach.plan import rules as plan_rules
from headcoach.team import rules as team_rules
from headcoach.text.findings import Rule
from headcoach.text.script import rules as script_rules

BY_CODE = {
    rule.code: rule
    for module in (team_rules, script_rules, plan_rules, orders_rules)
    for rule in vars(module).values()
    if isinstance(rule, Rule)
}


def known_codes(typed: Iterable[str]) -> frozenset[str]:
    """Codes in any case, singly or in lists with commas."""
    codes = frozenset(code for each in typed for code in each.upper().replace(",", " ").split())
    if unknown := sorted(codes - BY_CODE.keys()):
        raise ValueError(f"there is no code {unknown[0]}; `headcoach explain` lists them")
    return codes

"""Reading game plans."""

from headcoach.plan.building import build_plan
from headcoach.plan.model import Plan
from headcoach.sources.lookup import Address
from headcoach.sources.scripts import find_plan


def load_plan(plan: Address) -> Plan:
    """Read a game plan from a path, or by a shipped plan's name.

    Raises `TeamError` if it has errors, and `OpenError` if it cannot be read.
    """
    return build_plan(find_plan(plan))

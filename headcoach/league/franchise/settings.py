"""The settings under `[franchise]`, which `franchise.toml` explains.

The record stores them too, so their field names must not change.
"""

from dataclasses import dataclass
from typing import Annotated

from headcoach.text.toml import between

Money = Annotated[int, between(0, 1_000_000)]
Percent = Annotated[int, between(0, 100)]
Ranks = Annotated[float, between(0, 2)]


@dataclass(frozen=True, kw_only=True)
class FranchiseSettings:
    on: bool = False

    young: Annotated[int, between(20, 40)] = 25
    decline: Annotated[int, between(22, 45)] = 29
    decline_a_year: Ranks = 0.07
    retirement: Annotated[int, between(1, 100)] = 12
    experience: Annotated[int, between(50, 100_000)] = 600
    training_points: Annotated[int, between(0, 200)] = 12
    coaching_points: Annotated[int, between(0, 100)] = 3
    lessons: Annotated[int, between(0, 40)] = 3
    retraining_near: Ranks = 0.3
    retraining_far: Ranks = 1.0

    cash: Money = 2_500
    gate: Money = 5_500
    television: Money = 6_200
    title_prize: Money = 600
    cup_prize: Money = 200
    least_salary: Money = 60
    starter_salary: Money = 300
    staff_cost: Money = 250
    interest: Percent = 1
    weeks_of_debt: Annotated[int, between(1, 100)] = 4
    forced_sale: Percent = 60

    draft_rounds: Annotated[int, between(1, 12)] = 5
    prospect_gap: Ranks = 0.9
    prospect_spread: Ranks = 0.35
    least_bid: Money = 10
    trade_deadline: Percent = 70

    # A 0 switches each of these three off, as it must be for a league that was stored without them.
    contracts: Annotated[int, between(0, 10)] = 0
    sponsor: Money = 0
    stand_cost: Money = 0

    renewals: Annotated[int, between(0, 45)] = 2
    renewal_fee: Annotated[int, between(0, 1000)] = 50
    stand_income: Money = 300

    noise: Annotated[float, between(0.1, 2)] = 0.4
    scouting_cost: Money = 10
    report_cost: Money = 25

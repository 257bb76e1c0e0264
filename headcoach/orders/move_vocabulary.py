"""What the words of a franchise's moves mean, for hints and for editors."""

from headcoach.orders.moves import MOST_STAFF, OFFER_NUMBERS
from headcoach.plan.syntax.script import ValueType
from headcoach.team.positions import POSITIONS

SPONSOR_TERMS = {
    "FLAT": "the same fee, whatever happens",
    "WINS": "a fee that goes by the share of games won",
    "TITLE": "half the fee, and a bonus for the title",
}
TYPES = {
    "Position": ValueType("a position", POSITIONS),
    "StaffSize": ValueType("a staff's size", values=range(MOST_STAFF + 1)),
    "Id": ValueType("a player's id, such as #123"),
    "Round": ValueType("a round of the draft"),
    "Amount": ValueType("an amount in whole thousands"),
    "OfferNumber": ValueType("an offer's number", values=OFFER_NUMBERS),
    "SponsorTerms": ValueType("a sponsor's terms", SPONSOR_TERMS),
}
KEYWORDS = {
    "TRAIN": "spend a training point on each of these young players",
    "COACH": "spend a coaching point on each of these older players",
    "RETRAIN": "teach a player another position, for a coaching point and some of his rank",
    "STAFF": "the coaching staff to hire for next season",
    "SCOUT": "pay for a closer look at these players, or for a report on the next opponent",
    "OPPONENT": "what the next opponent called in its last four games",
    "DRAFT": "the prospects that you want, best first; the list stands until the draft",
    "BID": "a sealed bid for a free agent, or for a player whose contract has run out",
    "CLAIM": "take a player who is on waivers",
    "DROP": "the jersey to waive, if the player comes",
    "WAIVE": "let these players go",
    "TRADE": "offer a trade; the computer answers at once, and an owner in the next turn",
    "ACCEPT": "accept the offer with this number, from your report",
    "RENEW": "pay to keep these players, whose contracts end with this season",
    "SPONSOR": "the terms of next season's sponsor",
    "BUILD": "add to your stadium, for next season",
    "STAND": "more seats, which earn more the better your team plays",
    "GIVE": "what you give",
    "GET": "what you get",
    "PICK": "the giver's own pick in this round of the next draft",
    "OF": "the team whose pick it was at first",
    "CASH": "money, in thousands",
}

"""The reserves' roles: the places on a depth chart from which players come into a game."""

from typing import NamedTuple

from headcoach.team.slots import Slot


class Role(NamedTuple):
    slot: Slot
    lineup: str
    like: str
    """The slot of a 43 defense, or of the offense, whose abilities he needs."""

    @property
    def job(self) -> Slot:
        """The role as a slot that a player can be rated for."""
        return self.slot._replace(code=self.like)


def _role(code: str, title: str, lineup: str, like: str, natural: str, near: str = "") -> Role:
    return Role(Slot(code, title, tuple(natural.split()), tuple(near.split())), lineup, like)


THIRD_DOWN_BACK = "PB"
"""The one role whose player may have another too."""

ROLES = {
    role.slot.code: role
    for role in (
        _role("QB2", "second quarterback", "LO", "QB", "QB"),
        _role("HB2", "second halfback", "LO", "HB", "HB", "FB"),
        _role("FB2", "second fullback", "LO", "FB", "FB", "HB"),
        _role("HB3", "third halfback", "LO", "HB", "HB", "FB"),
        _role(THIRD_DOWN_BACK, "third-down back", "LO", "SE", "HB FB"),
        _role("WR3", "third receiver", "LO", "SE", "WR"),
        _role("WR4", "fourth receiver", "LO", "SE", "WR"),
        _role("TE2", "second tight end", "LO", "TE", "TE"),
        _role("OT3", "third tackle", "LO", "LT", "OT"),
        _role("OG3", "third guard", "LO", "LG", "OG"),
        _role("CR2", "second center", "LO", "CR", "CR"),
        _role("DE3", "third end", "LD", "RE", "DE"),
        _role("DT2", "reserve defensive tackle", "LD", "RT", "DT NT", "DE"),
        _role("DE4", "fourth end", "LD", "LE", "DE", "DT NT"),
        _role("OLB3", "third outside linebacker", "LD", "WO", "LB"),
        _role("ILB2", "reserve inside linebacker", "LD", "MI", "LB"),
        _role("DB5", "fifth defensive back", "LD", "RC", "CB DB"),
        _role("DB6", "sixth defensive back", "LD", "WS", "DB CB"),
    )
}
"""In the order in which they are filled, each by the best player who is still free."""

"""The findings that only a plan can have."""

from headcoach.text.findings import Rule

NEVER_FIRES = Rule("HC706", "warning")
TOO_MANY_ORDERS = Rule("HC707", "error")
WRONG_SIDE = Rule("HC708", "error")
NOT_IN_THE_TEAM = Rule("HC709", "warning")
A_TEAM_FILE = Rule("HC710", "error")

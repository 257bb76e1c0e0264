"""The findings that only orders can have."""

from headcoach.text.findings import Rule

UNSIGNED = Rule("HC801", "error")
NOT_YOUR_TEAM = Rule("HC802", "error")
TOO_LATE = Rule("HC803", "error")
NOT_ELEVEN = Rule("HC804", "error")
NOT_YOUR_PLAYER = Rule("HC805", "error")
CANNOT_PLAY = Rule("HC806", "warning")
OUT_OF_POSITION = Rule("HC807", "warning")
JERSEY_TAKEN = Rule("HC808", "error")
NO_FRANCHISE = Rule("HC809", "error")
WILL_BE_REFUSED = Rule("HC810", "warning")
PASSED_OVER = Rule("HC811", "warning")
LOOKS_LIKE_AN_ORDER = Rule("HC812", "warning")

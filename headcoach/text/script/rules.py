"""The findings that any script can have."""

from headcoach.text.findings import Rule

UNREADABLE_STATEMENT = Rule("HC701", "error")
UNKNOWN_WORD = Rule("HC702", "error")
OUT_OF_RANGE = Rule("HC703", "error")
NO_DOT = Rule("HC704", "error")
OVERRIDDEN = Rule("HC705", "warning")

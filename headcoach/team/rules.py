"""The code and severity of every finding. `findings.toml` explains each, with an example."""

from headcoach.text import limits
from headcoach.text.findings import Rule

# The file as a whole
EMPTY_FILE = limits.EMPTY_FILE
NOT_PLAIN_TEXT = limits.NOT_PLAIN_TEXT
SPREADSHEET = Rule("HC003", "error")
NOT_A_TEAM = Rule("HC004", "error")
TOO_LARGE = limits.TOO_LARGE
SECOND_TEAM = Rule("HC006", "error")

# Lines
UNREADABLE_LINE = Rule("HC101", "error")
FIELD_COUNT = Rule("HC102", "error")
STRAY_QUOTE = Rule("HC103", "error")
CONTROL_CHARACTER = Rule("HC104", "error")
AMBIGUOUS_NAME = Rule("HC105", "error")
MISSPELT_TAG = Rule("HC106", "error")
UNKNOWN_TAG = Rule("HC107", "warning")
REPEATED_TAG = Rule("HC108", "error")
MISSING_LINE = Rule("HC109", "error")
OUT_OF_ORDER = Rule("HC110", "error")

# Values and the roster
BAD_JERSEY = Rule("HC201", "error")
BAD_POSITION = Rule("HC202", "error")
BAD_RANK = Rule("HC203", "error")
BAD_COLOR = Rule("HC204", "error")
BAD_CHOICE = Rule("HC205", "error")
BAD_STATISTIC = Rule("HC206", "error")
MORE_GOOD_THAN_TRIED = Rule("HC207", "error")
ROSTER_SIZE = Rule("HC208", "error")
SHARED_JERSEY = Rule("HC209", "error")

# Lineups
NOT_ON_ROSTER = Rule("HC301", "error")
TWICE_IN_LINEUP = Rule("HC302", "warning")
UNKNOWN_SPECIALIST = Rule("HC303", "warning")
SPECIALIST_MISMATCH = Rule("HC304", "warning")
OUT_OF_POSITION = Rule("HC305", "warning")
WRONG_FRONT = Rule("HC306", "warning")
CROSSED_LINEMEN = Rule("HC307", "warning")

# Legal, but likely a slip
UNLIKELY_AVERAGE = Rule("HC401", "warning")
UNREADABLE_LETTERS = Rule("HC402", "warning")
DOLLAR_IN_NAME = Rule("HC403", "warning")
BEYOND_LATIN_1 = Rule("HC404", "warning")
GARBLED_NAME = Rule("HC405", "warning")
EMPTY_NAME = Rule("HC406", "warning")
UNREAD_SETTING = Rule("HC407", "warning")
LOST_LETTER = Rule("HC408", "warning")

# Typing that has only one meaning
LOWER_CASE = Rule("HC501", "warning", safe_fix=True)
CURLY_QUOTES = Rule("HC502", "warning", safe_fix=True)
ODD_BLANK = Rule("HC503", "warning", safe_fix=True)
DECIMAL_COMMA = Rule("HC504", "warning", safe_fix=True)
DASHED_DEFENSE = Rule("HC505", "warning", safe_fix=True)
LETTER_FOR_ZERO = Rule("HC506", "warning", safe_fix=True)
UNQUOTED_NAME = Rule("HC507", "warning", safe_fix=True)
MISSING_BLANK = Rule("HC508", "warning", safe_fix=True)
TITLE_LINE = Rule("HC509", "warning", safe_fix=True)
MODERN_POSITION = Rule("HC510", "warning", safe_fix=True)
SLASHED_KICKS = Rule("HC511", "warning", safe_fix=True)

# Differences from the Amiga form
AMIGA_ENCODING = Rule("HC601", "warning")
AMIGA_LINE_ENDS = Rule("HC602", "warning", safe_fix=True)
AMIGA_BLANKS = Rule("HC603", "warning", safe_fix=True)
AMIGA_COMMENT = Rule("HC604", "warning", safe_fix=True)
AMIGA_WIDTH = Rule("HC605", "warning")
AMIGA_NUMBER = Rule("HC606", "warning")
AMIGA_ORDER = Rule("HC607", "warning", safe_fix=True)

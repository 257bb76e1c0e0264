"""A league: its competitions, its weekly turn, and its record."""

FEWEST_TEAMS = 2
MOST_TEAMS = 64
MOST_WEEKS = 130

"""What the players did, by season and by career."""

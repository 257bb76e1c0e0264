"""Finding, reading and saving a team by its address."""

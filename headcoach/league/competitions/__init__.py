"""Who plays whom and when, and who comes out on top. Nothing here plays a game."""

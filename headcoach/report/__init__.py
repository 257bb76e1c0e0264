"""Box scores, commentary and odds, all worked out from the engine's event log."""

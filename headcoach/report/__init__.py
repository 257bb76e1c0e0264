"""Box scores, commentary and odds: folds over the event log."""

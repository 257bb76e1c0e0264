"""Keeping a folder of teams in step with a disk: pair the files, decide on each pair, and write."""

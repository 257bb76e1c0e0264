"""Analyses that play many games: calibration, comparing teams, advice, scouting and plans."""

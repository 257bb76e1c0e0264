"""Teams to and from spreadsheets. `docs/spreadsheets.md` gives the rules and the formulas.

An import has three stages. `reading` turns files into clubs of players, with only what the sheets
say. `new_team` picks a club's starters and ranks its players, or `merging` updates a team that
exists. Each stage writes what it decided into an `Account`.
"""

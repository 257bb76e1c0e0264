"""Every tuned number of the engine, with its unit and what it was fitted to.

Edges are in hundredths of a rank. Curves give yards at percentiles. "Per rank" is the change,
in percent, that an edge of one whole rank makes. docs/calibration.md has the real figures.
"""

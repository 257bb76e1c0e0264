"""The assignment problem. SciPy solves it too, but would add 100 MB to an install for this."""

from collections.abc import Sequence
from math import inf


def best_assignment(values: Sequence[Sequence[float]]) -> list[int]:
    """A different column for each row, with the greatest sum. Needs no more rows than columns.

    The Hungarian method: each row is added along the cheapest augmenting path.
    """
    columns = len(values[0]) if values else 0
    row_prices, column_prices = [0.0] * len(values), [0.0] * (columns + 1)
    holders = [-1] * (columns + 1)
    for row in range(len(values)):
        column, holders[columns] = columns, row  # a spare column holds the new row
        slack, came_from = [inf] * columns, [columns] * columns
        reached: list[int] = []
        while holders[column] >= 0:
            reached.append(column)
            holder = holders[column]
            unreached = [each for each in range(columns) if each not in reached]
            for each in unreached:
                cost = -values[holder][each] - row_prices[holder] - column_prices[each]
                if cost < slack[each]:
                    slack[each], came_from[each] = cost, column
            column = min(unreached, key=slack.__getitem__)
            step = slack[column]
            for each in reached:
                row_prices[holders[each]] += step
                column_prices[each] -= step
            for each in unreached:
                slack[each] -= step
        while column != columns:
            holders[column], column = holders[came_from[column]], came_from[column]
    return [holders.index(row) for row in range(len(values))]

"""A league that lasts: ages, money, the market and scouting. Each module is one mechanic."""

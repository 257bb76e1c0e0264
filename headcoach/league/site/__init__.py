"""The league as a static site. It is public, so it shows no plan, order, rank, code or seed."""

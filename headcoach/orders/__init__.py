"""The language of a league's weekly orders, which an owner can check without the league."""

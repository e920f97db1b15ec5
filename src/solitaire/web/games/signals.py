"""How the scores hear of games, without games importing them."""

from django.dispatch import Signal

# Sent once a `game`, inside the transaction that ends it, whether or not it is `recorded`.
game_ended = Signal()

# Sent inside the transaction that gives a `player` some `games` (their ids) from the past: a
# guest's, or a device's.
games_adopted = Signal()

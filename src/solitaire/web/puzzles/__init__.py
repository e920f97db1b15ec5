"""The pool of puzzles that all players share, and each player's results and rating."""

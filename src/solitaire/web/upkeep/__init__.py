"""Deleting what nobody can miss. It knows every other app, and none knows it."""

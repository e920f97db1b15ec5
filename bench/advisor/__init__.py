"""Benchmarks of the player that does not peek."""

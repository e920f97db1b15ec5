"""Rounds on a device: the routes of the server, answered in the browser."""

"""The server over HTTP on loopback: cost, queries, scale, load, crash."""

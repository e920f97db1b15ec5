"""The page "Play a deal from elsewhere", and its routes."""

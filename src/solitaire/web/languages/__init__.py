"""The site in the player's language: choosing it, and translating templates and scripts."""

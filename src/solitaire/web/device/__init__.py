"""The game as files for a device: built for an export, or served beside the game."""

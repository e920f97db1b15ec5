"""Play on a device, in Chromium."""

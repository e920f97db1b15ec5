"""`solitaire`, on a clock that stands at the time written in the file SOLITAIRE_TEST_CLOCK."""

import os
from datetime import datetime
from pathlib import Path

from django.utils import timezone

from solitaire.cli import main

if __name__ == "__main__":
    clock = Path(os.environ["SOLITAIRE_TEST_CLOCK"])
    timezone.now = lambda: datetime.fromisoformat(clock.read_text())
    main()

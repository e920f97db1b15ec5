from typing import Any

from django.core.management.base import BaseCommand

from solitaire.web.upkeep.sweep import sweep


class Command(BaseCommand):
    help = "Delete what nobody can miss. `solitaire serve` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        for kind, count in sweep().items():
            self.stdout.write(f"Deleted {kind}: {count}")

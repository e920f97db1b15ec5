import json
import re

from solitaire.web.games.models import DailyDeal
from tests.web.games.support import OPEN_DEAL


def data_of(player, path):
    """What a shell is told."""
    page = player.get(path).content.decode()
    return json.loads(re.search(r'<script id="page"[^>]*>(.*?)</script>', page)[1])


def open_daily(day):
    DailyDeal.objects.get_or_create(day=day, level="easy", deal=OPEN_DEAL.code)

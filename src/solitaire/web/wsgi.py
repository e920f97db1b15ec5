"""The WSGI application, for `solitaire serve` or any other WSGI server."""

from importlib import import_module

from django.conf import settings

from solitaire.web import assets
from solitaire.web.hosting import database, handler, setup
from solitaire.web.languages.serving import TranslatedScripts

setup.load_django()
database.prepare(look_for_damage=True)
# Otherwise the first player would wait while the views are imported.
import_module(settings.ROOT_URLCONF)
_cache = settings.DATA_DIR / "static"
application = assets.with_assets(
    TranslatedScripts(handler.Handler(), _cache), settings.STATIC_URL, _cache
)

"""Starting Django. This module can be imported before Django is ready."""

import functools
import os
import secrets

import django


class StoreError(Exception):
    """The store cannot be used. The text tells the host why."""


def load_django() -> None:
    # Not a default: a shell set up for another Django project must not redirect this one.
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire.web.settings"
    django.setup()


@functools.cache
def stored_secret() -> str:
    """The key that signs sessions.

    It lives in the store, so every server process shares it and a restored backup keeps its
    players signed in.
    """
    from solitaire.web.hosting.models import Secret

    secret, _ = Secret.objects.get_or_create(pk=1, defaults={"key": secrets.token_urlsafe(48)})
    return secret.key

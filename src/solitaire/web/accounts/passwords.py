"""Hashing passwords, and limiting how often anyone can make the server do it."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.password_validation import MinimumLengthValidator
from django.http import HttpRequest

from solitaire.text import Message
from solitaire.web import throttle
from solitaire.web.accounts.models import User
from solitaire.web.accounts.names import name_key


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id in 46 MiB: Django's 100 MiB a hash lets a class signing in swamp a small host.

    Below 32 MiB, glibc would keep the memory for good, once for each of the server's threads.
    """

    memory_cost = 46 * 1024
    time_cost = 1
    parallelism = 1


class LongEnough(MinimumLengthValidator):
    """Django has this one error in only some of our languages."""

    def get_error_message(self) -> str:
        return str(Message("account.password_short"))


def count_guess(request: HttpRequest, name: str) -> None:
    """Call before checking a password. Raises `Throttled`."""
    # By name first, so that one pupil's guessing does not use up the classroom's allowance.
    throttle.check(request, "password_guess", name_key(name))
    throttle.check(request, "sign_in")


class ThrottledBackend(ModelBackend):
    """Throttling here, rather than in a view, covers the admin's sign-in page too."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Any:
        if request is None or username is None:
            return super().authenticate(request, username, password, **kwargs)
        count_guess(request, username)
        user = super().authenticate(request, username, password, **kwargs)
        if user:
            throttle.forgive(request, "password_guess", name_key(username))
        return user

    def get_user(self, user_id: Any) -> User | None:
        # Every move pays for this. `python -m bench.server.queries` compares it with the ORM.
        found = User.objects.raw("SELECT * FROM accounts_user WHERE id = %s", [user_id])
        return next((user for user in found if user.is_active), None)

from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.functional import lazy

from solitaire.text import Message
from solitaire.web.accounts import names

NAME_TAKEN = lazy(str, str)(Message("account.name_taken"))


class NameManager(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=names.name_key(username or ""))


class User(AbstractUser):
    """Django's user, with names that are unique whatever their case or Unicode form."""

    username = models.CharField(
        "name",
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=[names.validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    # Folded here, not by the database: SQLite folds only ASCII.
    name_key = models.TextField(unique=True, editable=False)
    # By which a sign-up form that is sent twice finds the account that it made.
    signup_mark = models.CharField(max_length=64, blank=True, editable=False)

    objects: ClassVar[NameManager] = NameManager()

    REQUIRED_FIELDS = []

    class Meta:
        verbose_name = "user"
        verbose_name_plural = "users"
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_active=False), name="deactivated")
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = names.name_key(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = [*kwargs["update_fields"], "name_key"]
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        key = names.name_key(self.username)
        others = User.objects.exclude(pk=self.pk)
        if others.filter(name_key=key).exists() or RetiredName.objects.filter(key=key).exists():
            raise ValidationError({"username": NAME_TAKEN})


class RetiredName(models.Model):
    """A name that an administrator replaced. Nobody can take it while it is listed here."""

    key = models.TextField("name", unique=True)

    def __str__(self) -> str:
        return self.key

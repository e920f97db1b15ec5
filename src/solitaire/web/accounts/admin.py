import secrets
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire.web.accounts.forms import StaffSignInForm
from solitaire.web.accounts.models import RetiredName, User
from solitaire.web.accounts.views import SignIn

admin.site.site_header = admin.site.site_title = "Solitaire"
# Signing in here adopts a guest's games too, and needs the same care.
admin.site.login = SignIn.as_view(  # type: ignore[assignment, method-assign]
    form_class=StaffSignInForm, next_page="admin:index"
)


class AddUserForm(AdminUserCreationForm):
    def clean_username(self) -> Any:
        """Django's check of the name's case breaks on any model but its own, and `User` has one."""
        return self.cleaned_data["username"]


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "date_joined", "last_login", "is_active", "is_staff"]
    search_fields = ["username", "name_key"]
    ordering = ["-date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]
    actions = ["replace_names"]
    add_form = AddUserForm

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        old_key = obj.name_key
        super().save_model(request, obj, form, change)
        if change and old_key != obj.name_key:
            RetiredName.objects.get_or_create(key=old_key)

    @admin.action(
        description="Replace the selected names, keeping the scores", permissions=["change"]
    )
    def replace_names(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            old, user.username = user.username, f"player-{secrets.token_hex(4)}"
            self.save_model(request, user, None, change=True)
            self.log_change(request, user, f"Replaced the name {old}.")
            self.message_user(request, f"{old} is now {user.username}.")


@admin.register(RetiredName)
class RetiredNameAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    search_fields = ["key"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

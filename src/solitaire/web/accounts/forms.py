from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.utils.functional import lazy

from solitaire.text import Message
from solitaire.web.accounts.models import User

# Django keeps these on its classes, and words them as it draws a form.
worded = lazy(str, str)
NAME = worded(Message("account.name"))
PASSWORD_HELP = worded(Message("account.password_help"))


class SignUpForm(auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": auth_forms.UsernameField}
        labels = {"username": NAME}
        help_texts = {"username": worded(Message("account.name_help"))}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].label = worded(Message("account.password_again"))
        self.fields["password2"].help_text = ""

    def validate_password_for_user(self, user: User, password_field_name: str = "") -> None:
        """Say why a password is weak beside the first box, where Django picks the second."""
        super().validate_password_for_user(user, "password1")  # type: ignore[misc]


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": worded(Message("account.no_match")),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = NAME


class StaffSignInForm(SignInForm):
    error_messages = {
        **SignInForm.error_messages,
        "invalid_login": worded(Message("account.not_staff")),
    }

    def confirm_login_allowed(self, user: Any) -> None:
        if not user.is_staff:
            raise self.get_invalid_login_error()


class ChangePasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = worded(Message("account.new_password_again"))
        self.fields["new_password2"].help_text = ""

    def validate_password_for_user(self, user: Any, password_field_name: str = "") -> None:
        super().validate_password_for_user(user, "new_password1")


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=worded(Message("account.password")),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.user = user

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.user.check_password(password):
            raise forms.ValidationError(str(Message("account.wrong_password")))
        return password

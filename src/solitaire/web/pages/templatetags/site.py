from urllib.parse import urlencode

from django import template
from django.contrib.auth import REDIRECT_FIELD_NAME
from django.urls import reverse

register = template.Library()

ACCOUNT_FORMS = ("login", "signup")


@register.simple_tag
def onward(form: str, target: str) -> str:
    """The other account form, which leads on to the same place as this one."""
    return reverse(form) + (
        f"?{urlencode({REDIRECT_FIELD_NAME: target}, safe='/')}" if target else ""
    )


@register.simple_tag(takes_context=True)
def way_back(context: template.Context) -> str:
    """The query that brings a guest back to this page, shared deal and all, after signing in."""
    request = context.get("request")
    if request is None or request.resolver_match is None or request.method != "GET":
        return ""
    if request.resolver_match.url_name in ACCOUNT_FORMS:
        target = request.GET.get(REDIRECT_FIELD_NAME, "/")
    else:
        target = request.get_full_path()
    return "" if target == "/" else f"?{urlencode({REDIRECT_FIELD_NAME: target})}"


@register.simple_tag(takes_context=True)
def way_back_to(context: template.Context, form: str) -> str:
    """An account form's address, with the way back."""
    return reverse(form) + way_back(context)

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from solitaire.play import elsewhere
from solitaire.web.pages.shells import scripts


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    context = scripts("js/elsewhere/main.js") | {"page": elsewhere.page(request.GET.dict())}
    return render(request, "elsewhere/page.html", context)

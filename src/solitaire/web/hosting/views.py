from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from solitaire.web.hosting import outage
from solitaire.web.hosting.models import Secret


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """200 while the store answers. A second `solitaire` also finds the first by this."""
    failure = outage.damage
    try:
        Secret.objects.exists()
    except Error as error:
        failure = outage.find(error) or error
    if failure:
        report = {"status": "down", "detail": str(outage.describe(failure))}
        return JsonResponse({"application": "solitaire"} | report, status=503)
    return JsonResponse({"application": "solitaire", "status": "ok"})

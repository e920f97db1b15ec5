"""Requests that Django's test client cannot make, sent to the WSGI handler itself."""

import pytest
from django.core import signals
from django.db import close_old_connections
from werkzeug.test import Client

from solitaire.web.hosting.handler import Handler

TOKEN = "c" * 32
ODD_PARAMETERS = ["charset=rot13", "charset=hex", "charset=utf-16", "a*=bogus''%41", "a*=hex''%41"]


@pytest.fixture
def client(db):
    # As Django's own test client does, or the test's transaction would be closed.
    for signal in signals.request_started, signals.request_finished:
        signal.disconnect(close_old_connections)
    client = Client(Handler())
    client.set_cookie("solitaire_csrf", TOKEN)
    yield client
    for signal in signals.request_started, signals.request_finished:
        signal.connect(close_old_connections)


def post(client, path, body, content_type):
    headers = {"X-CSRFToken": TOKEN}
    return client.post(path, data=body, content_type=content_type, headers=headers, buffered=True)


@pytest.mark.parametrize("path", ["/health", "/nowhere", "/api/nowhere", "/accounts/download/"])
def test_head_gives_the_length_of_a_body_but_no_body(client, path):
    head, get = (ask(path, buffered=True) for ask in (client.head, client.get))
    assert (head.status_code, head.data) == (get.status_code, b"")
    assert head.content_length == len(get.data) > 0


@pytest.mark.parametrize(
    "parameter", [*ODD_PARAMETERS, "charset*=a\0b''%41", "charset*=utf-8''%00"]
)
def test_an_odd_content_type_breaks_neither_a_page_nor_json(client, parameter):
    page = client.get("/?level=hard", content_type=f"text/plain; {parameter}", buffered=True)
    dealt = post(client, "/api/games?a=%41", '{"level": "hard"}', f"application/json; {parameter}")
    assert (page.status_code, dealt.status_code) == (200, 201)


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data"])
def test_a_form_in_another_encoding_is_refused_by_name(client, kind):
    refused = post(client, "/accounts/login/", "username=ada", f"{kind}; boundary=x; charset=rot13")
    assert (refused.status_code, "UTF-8" in refused.text) == (400, True)


@pytest.mark.parametrize("path", ["/api/games", "/api/games/any/actions"])
def test_a_multipart_form_sent_to_the_api_is_told_that_it_is_not_json(client, path):
    form = '--x\r\nContent-Disposition: form-data; name="level"\r\n\r\neasy\r\n--x--\r\n'
    refused = post(client, path, form, "multipart/form-data; boundary=x")
    assert (refused.status_code, refused.json) == (
        400,
        {"detail": "The request is not valid JSON."},
    )

"""The games' test browser, taught to fill in forms and to play a game to order."""

import copy
import re
from html import unescape

from tests.web.games.support import OPEN_LINE, PASSWORD, Browser, expect


class Visitor(Browser):
    def submit(self, path, meta=None, **fields):
        token = self.client.cookies["solitaire_csrf"].value
        return self.client.post(path, {"csrfmiddlewaretoken": token, **fields}, **(meta or {}))

    def open_form(self, path):
        """The hidden fields of the form at `path`, to send with it later."""
        page = self.get(path).content.decode()
        fields = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page)
        return {name: unescape(value) for name, value in fields}

    def twin(self):
        """This browser as it is now, for a request that leaves before the next answer arrives."""
        twin = Visitor()
        twin.client.cookies, twin.view = copy.deepcopy(self.client.cookies), self.view
        return twin

    def try_sign_up(self, name, password=PASSWORD, path="/accounts/signup/"):
        return self.submit(path, username=name, password1=password, password2=password)

    def sign_up(self, name):
        response = self.try_sign_up(name)
        assert response.status_code == 302, text_of(response)
        return self

    def try_sign_in(self, name, password=PASSWORD, **meta):
        return self.submit("/accounts/login/", meta, username=name, password=password)

    @property
    def is_signed_in(self):
        return self.get("/accounts/").status_code == 200

    def read(self, path):
        response = self.get(path)
        assert response.status_code == 200
        return text_of(response)

    def board(self, query="level=easy"):
        return expect(200, self.get(f"/api/leaderboard?{query}"))

    def give_up(self, cards_home=1, level="easy", **options):
        """With `open_shuffle`, ends a game at 100 points and 10 more for each card."""
        self.deal(level, **options)
        return self.act(*OPEN_LINE[:cards_home], "quit")

    def win(self, level="easy", **options):
        self.deal(level, **options)
        return self.act(*OPEN_LINE, "finish")


def text_of(response):
    """A page as it reads, without its tags."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.content.decode())).split())

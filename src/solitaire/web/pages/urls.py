from django.urls import path

from solitaire.app.pages import PAGES
from solitaire.web.pages import views
from solitaire.web.pages.challenge import challenge
from solitaire.web.pages.leaderboard import leaderboard
from solitaire.web.pages.watch import watch

urlpatterns = [
    *map(views.mounted, PAGES),
    path("leaderboard/", leaderboard, name="leaderboard"),
    path("watch/<str:watch_id>", watch, name="watch"),
    path("c/<str:challenge_id>", challenge, name="challenge"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]

from django.urls import path

from solitaire.web.pages import views
from solitaire.web.pages.challenge import challenge
from solitaire.web.pages.leaderboard import leaderboard

urlpatterns = [
    path("", views.start, name="start"),
    path("games/<str:game_id>", views.table, name="table"),
    path("games/<str:game_id>/review", views.review, name="review"),
    path("rules/", views.rules, name="rules"),
    path("statistics/", views.statistics, name="statistics"),
    path("calendar/", views.calendar, name="calendar"),
    path("leaderboard/", leaderboard, name="leaderboard"),
    path("c/<str:challenge_id>", challenge, name="challenge"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]

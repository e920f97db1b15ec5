from django.urls import path

from solitaire.web.scores import views

urlpatterns = [
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("statistics/", views.statistics, name="statistics"),
]

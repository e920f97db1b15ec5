from django.contrib.auth.views import LogoutView
from django.urls import path

from solitaire.web.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("signup/", views.SignUp.as_view(), name="signup"),
    path("login/", views.SignIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", views.ChangePassword.as_view(), name="password_change"),
    path("download/", views.download, name="download"),
    path("delete/", views.DeleteAccount.as_view(), name="delete_account"),
]

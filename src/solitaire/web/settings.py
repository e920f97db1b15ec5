"""Django's settings, read from the environment. Importing this module writes nothing."""

import django
from django.utils.functional import lazy

from solitaire.site import assets, files
from solitaire.text.languages import ENGLISH
from solitaire.text.languages import LANGUAGES as ALL_LANGUAGES
from solitaire.web import environment
from solitaire.web.hosting.setup import stored_secret

DAY = 24 * 3600

DATA_DIR = environment.data_dir()
RATE_LIMITS = environment.switch("SOLITAIRE_RATE_LIMITS", default=True)
SWEEP_GUESTS = environment.switch("SOLITAIRE_SWEEP_GUESTS", default=False)
TRUSTED_PROXIES = environment.networks("SOLITAIRE_TRUSTED_PROXIES")
HTTPS = environment.switch("SOLITAIRE_HTTPS", default=False)
OFFLINE = environment.switch("SOLITAIRE_OFFLINE", default=True)

DEBUG = False
SECRET_KEY = environment.text("SOLITAIRE_SECRET_KEY") or lazy(stored_secret, str)()
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *environment.host_names("SOLITAIRE_ALLOWED_HOSTS"),
]

INSTALLED_APPS = [
    "solitaire.web.hosting",
    "solitaire.web.accounts",
    "solitaire.web.games",
    "solitaire.web.scores",
    "solitaire.web.puzzles",
    "solitaire.web.pages",
    "solitaire.web.upkeep",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "solitaire.web.middleware.trust_proxy",
    "solitaire.web.language.speak",
    "django.middleware.security.SecurityMiddleware",
    "solitaire.web.middleware.protect_response",
    "solitaire.web.middleware.Compress",
    "solitaire.web.middleware.check_body",
    "solitaire.web.middleware.guard_admin",
    "solitaire.web.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "solitaire.web.sessions.ExplainSignOut",
    "solitaire.web.middleware.ExplainRefusals",
]

ROOT_URLCONF = "solitaire.web.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [files.PACKAGE / "site" / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["solitaire.site.languages.tags"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

# The admin's files are served from there too.
STATIC_URL = f"/static/{files.digest(map(str.encode, [assets.fingerprint(), django.__version__]))}/"
STORAGES = {"staticfiles": {"BACKEND": "solitaire.site.languages.rendering.TranslatedStorage"}}

DATABASES = {"default": environment.database(DATA_DIR / "solitaire.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
# Sessions store this path: moving the class would sign everyone out.
AUTHENTICATION_BACKENDS = ["solitaire.web.accounts.passwords.ThrottledBackend"]
PASSWORD_HASHERS = ["solitaire.web.accounts.passwords.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "solitaire.web.accounts.passwords.LongEnough"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "/"

SESSION_ENGINE = "solitaire.web.sessions"
# Cookies ignore ports, so Django's usual names would clash with any other local project's.
SESSION_COOKIE_NAME = "solitaire_session"
SESSION_COOKIE_AGE = 400 * DAY
SESSION_COOKIE_SECURE = HTTPS
CSRF_COOKIE_NAME = "solitaire_csrf"
CSRF_COOKIE_AGE = 400 * DAY
CSRF_COOKIE_SECURE = HTTPS
CSRF_FAILURE_VIEW = "solitaire.web.accounts.form_views.csrf_failure"
MESSAGE_STORAGE = "solitaire.web.sessions.NoticeStorage"
SECURE_HSTS_SECONDS = 365 * DAY if HTTPS else 0
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

TIME_ZONE = "UTC"
LANGUAGE_CODE = ENGLISH.code
LANGUAGES = [(language.code.lower(), language.name) for language in ALL_LANGUAGES]
LANGUAGE_COOKIE_NAME = "solitaire_language"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "outage": {"()": "solitaire.web.hosting.logs.ShortenOutage"},
        "busy": {"()": "solitaire.web.hosting.logs.SkipBusy"},
        "host_name": {"()": "solitaire.web.hosting.logs.ShortenUnknownHost"},
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["outage"]},
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # An illegal move is a 422 and a burst is a queue: neither is worth a line.
        "django.request": {"level": "ERROR", "filters": ["busy"]},
        "django.security.DisallowedHost": {"filters": ["host_name"]},
        "waitress.queue": {"level": "ERROR"},
    },
}

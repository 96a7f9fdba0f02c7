"""Django's settings, worked out from the variables that docs/settings.md lists."""

import sys
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from games import languages
from tortuga_site import disk, places, values
from tortuga_site.environment import Environment, SettingError

env = Environment.load()

# The site

TORTUGA_DATA_DIR = places.site_folder() / Path(env.text("TORTUGA_DATA_DIR", "data")).expanduser()
TORTUGA_BASE_URL = env.read("TORTUGA_BASE_URL", values.base_url, "")
TORTUGA_SWEEP_EVERY = env.read("TORTUGA_SWEEP_EVERY", values.duration, timedelta(seconds=3))
_https = TORTUGA_BASE_URL.startswith("https:")
TORTUGA_PROXIES = env.read("TORTUGA_PROXIES", values.count, int(_https))
TORTUGA_PRIVATE = env.read("TORTUGA_PRIVATE", values.flag, False)
TORTUGA_MAY_HOST: list[str] = env.read("TORTUGA_MAY_HOST", values.addresses, [])
# Set by `serve`, which alone knows what it listens on.
TORTUGA_LISTENS_ON_LOOPBACK = False

try:
    if sys.argv[1:2] == ["receive"]:  # It must never create a site, and says so if there is none.
        _key_file = TORTUGA_DATA_DIR / "secret-key"
        _generated_key = _key_file.read_text().strip() if _key_file.exists() else ""
    else:
        _generated_key = values.secret_key(TORTUGA_DATA_DIR)
except OSError as error:
    if disk.is_to_blame(error):
        raise SettingError(disk.FULL) from None
    raise SettingError(
        f"TORTUGA_DATA_DIR is wrong: cannot keep files in {TORTUGA_DATA_DIR} ({error.strerror})."
    ) from None
SECRET_KEY = env.text("TORTUGA_SECRET_KEY", _generated_key)

DEBUG = False
ROOT_URLCONF = "tortuga_site.urls"
WSGI_APPLICATION = "tortuga_site.wsgi.application"

INSTALLED_APPS = [
    "games",
    "django.contrib.admin.apps.SimpleAdminConfig",  # games.admin is imported on first use.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "games.views.form_posts.AnswerMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "games.views.cookies.EraMiddleware",
    "games.views.middleware.ReaderMiddleware",
    "games.views.middleware.ClientMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "games.views.form_posts.DraftsMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.views.middleware.PostOnlyRedirectMiddleware",
    "games.views.form_posts.ClaimMiddleware",
]

_here = Path(__file__).parent
# A checkout keeps templates at its top level; the wheel carries them inside this package.
_templates = (_here.parent if places.IS_CHECKOUT else _here) / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.views.middleware.signed_in",
            ],
        },
    },
]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # No collectstatic step.

LANGUAGE_CODE = languages.SOURCE
LANGUAGES = [(each.code, each.name) for each in languages.ALL]
LOCALE_PATHS = [_here.parent / "games" / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

# The database

_database: dict[str, Any] = env.read(
    "DATABASE_URL",
    values.database,
    {"ENGINE": "django.db.backends.sqlite3", "NAME": TORTUGA_DATA_DIR / "tortuga.sqlite3"},
)
if _database["ENGINE"].endswith("sqlite3"):
    # Writers queue for the lock when they begin, instead of failing halfway.
    _options = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # Each thread has a connection, whose own cache would grow to 2 MB. The system's serves all.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA cache_size=-128",
    }
else:
    _options = {"connect_timeout": 5}
_database["OPTIONS"] = _options | _database.get("OPTIONS", {})
DATABASES = {"default": {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True} | _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Accounts and security

AUTH_USER_MODEL = "games.Player"
LOGIN_URL = "signin"
SESSION_COOKIE_AGE = 90 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
DATA_UPLOAD_MAX_MEMORY_SIZE = 36 * 2**20  # A webhook with 25 MB of attachments, encoded.
CSRF_FAILURE_VIEW = "games.views.middleware.stale_form"

# Links are never built from the Host header, so a site with no set address takes any.
ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = []
if TORTUGA_BASE_URL:
    _host = urlsplit(TORTUGA_BASE_URL).hostname or ""
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [TORTUGA_BASE_URL]

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_SSL_HOST = urlsplit(TORTUGA_BASE_URL).netloc

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF],
        "font-src": [SELF],
        "connect-src": [SELF],
        "manifest-src": [SELF],
        "worker-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

TORTUGA_PUSH_HOSTS: list[str] = env.read("TORTUGA_PUSH_HOSTS", values.hosts, [])
TORTUGA_GROUP_CHAT_HOSTS: list[str] = env.read("TORTUGA_GROUP_CHAT_HOSTS", values.hosts, [])

# Mail

_smtp = env.read("EMAIL_URL", values.smtp_server, None)
_provider = env.read("ANYMAIL_ESP", values.anymail_backend, "")
if _smtp and _provider:
    raise SettingError("EMAIL_URL and ANYMAIL_ESP are both set: keep the one that sends the mail.")
if _provider:
    INSTALLED_APPS.append("anymail")  # It only adds checks, and is slow to import.
TORTUGA_LOCAL_MAILBOX = not (_smtp or _provider)
EMAIL_TIMEOUT = 30
# Tracking is switched off in every mail, which a provider that has none must not mind.
ANYMAIL = {"REQUESTS_TIMEOUT": EMAIL_TIMEOUT, "IGNORE_UNSUPPORTED_FEATURES": True} | {
    name.removeprefix("ANYMAIL_"): value
    for name, value in env.values.items()
    if name.startswith("ANYMAIL_") and name != "ANYMAIL_REQUESTS_TIMEOUT"
}
if ":" not in str(ANYMAIL.get("WEBHOOK_SECRET", ":")):
    raise SettingError("ANYMAIL_WEBHOOK_SECRET is wrong: write two random words as one:two.")
if _smtp:
    EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    EMAIL_HOST, EMAIL_PORT = _smtp.host, _smtp.port
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _smtp.user, _smtp.password
    EMAIL_USE_SSL, EMAIL_USE_TLS = _smtp.security == "tls", _smtp.security == "starttls"
else:
    EMAIL_BACKEND = _provider or "django.core.mail.backends.dummy.EmailBackend"

TORTUGA_REPLY_ADDRESS = env.read("TORTUGA_REPLY_ADDRESS", values.address, "")
TORTUGA_IMAP = env.read("IMAP_URL", values.imap_server, None)
TORTUGA_IMAP_EVERY = env.read("TORTUGA_IMAP_EVERY", values.duration, timedelta(seconds=20))
TORTUGA_MAIL_PER_DAY = env.read("TORTUGA_MAIL_PER_DAY", values.daily_budget, None)
TORTUGA_MAIL_ONLY = env.read("TORTUGA_MAIL_ONLY", values.flag, False)
TORTUGA_TOKEN_IN_SUBJECT = env.read("TORTUGA_TOKEN_IN_SUBJECT", values.flag, False)
if not values.has_room_for_a_token(TORTUGA_REPLY_ADDRESS):
    TORTUGA_TOKEN_IN_SUBJECT = True
for _name, _on in ("IMAP_URL", TORTUGA_IMAP), ("TORTUGA_MAIL_ONLY", TORTUGA_MAIL_ONLY):
    if _on and not TORTUGA_REPLY_ADDRESS:
        raise SettingError(f"{_name} needs TORTUGA_REPLY_ADDRESS, the address that takes replies.")

_login = _smtp.user if _smtp and "@" in _smtp.user else ""
_domain = urlsplit(TORTUGA_BASE_URL).hostname or "localhost"
TORTUGA_FROM_ADDRESS = env.read(
    "TORTUGA_FROM_ADDRESS",
    values.address,
    TORTUGA_REPLY_ADDRESS
    or _login
    or f"tortuga@{'localhost' if values.is_loopback(_domain) else _domain}",
)
TORTUGA_SHOWS_MAILBOX = (
    TORTUGA_LOCAL_MAILBOX and values.is_loopback(_domain) and not TORTUGA_PROXIES
)
DEFAULT_FROM_EMAIL = f"Tortuga <{TORTUGA_FROM_ADDRESS}>"

# Celery only hurries work that the database already holds, so it gives up on Redis quickly.

CELERY_BROKER_URL = env.read("CELERY_BROKER_URL", values.broker_url, "")
# Celery would rather take the variable as it stands, with its password unescaped.
CELERY_BROKER_READ_URL = CELERY_BROKER_WRITE_URL = CELERY_BROKER_URL
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 5, "socket_connect_timeout": 2}
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # Fixed ticks need no schedule file.
_ticks = {"games.sweep": TORTUGA_SWEEP_EVERY}
if TORTUGA_IMAP:
    _ticks["games.poll_mailbox"] = TORTUGA_IMAP_EVERY
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": every, "options": {"expires": max(30, every.total_seconds())}}
    for task, every in _ticks.items()
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "tortuga_site.logs.DiscreetFormatter"}},
    "filters": {"full_disk": {"()": "tortuga_site.logs.FullDiskFilter"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "discreet",
            "filters": ["full_disk"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "urllib3": {"level": "ERROR"},  # Its warnings quote addresses, and a webhook's is secret.
        "waitress.queue": {"level": "ERROR"},
    },
}

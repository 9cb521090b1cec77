"""Importing this module creates nothing: most commands must leave no trace. See docs/hosting.md."""

from pathlib import Path
from urllib.parse import urlsplit

from django.http.request import split_domain_port
from django.utils.functional import SimpleLazyObject

from builder.rules import limits
from builder.site import environment, static_files
from builder.site.data_folder import lasting_key

environment.refuse_misspellings()

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel keeps templates and static files inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_FOLDER = environment.data_folder()
DATABASES = {"default": environment.database(DATA_FOLDER)}
SECRET_KEY = environment.secret_key() or SimpleLazyObject(lambda: lasting_key(DATA_FOLDER))
HANGAR_BYTES = environment._quota_bytes()
CLOSED = environment.switch("CLOSED")
PDF_WORKERS = environment.pdf_workers()
PDF_PLAIN = environment.switch("PDF_PLAIN")
PDF_NICENESS = 10  # Pages come before printing.
TRIAL_NICENESS = 19  # And both come before the computer's matches against itself.
vars().update(environment.mail())

# Addresses
PUBLIC_URL = environment.public_url()
LAN_URL = ""  # Set by `serve --lan`.
DEBUG = environment.switch("DEBUG") and not PUBLIC_URL
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
TRUSTED_PROXIES = environment.trusted_proxies()
if PUBLIC_URL:
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    ALLOWED_HOSTS.append(split_domain_port(SECURE_SSL_HOST)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains and browsers' preload lists would bind a club's other sites, so we ask for neither.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# The application
ROOT_URLCONF = "builder.site.urls"
USE_I18N = False
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
INSTALLED_APPS = [
    "builder.site",  # First, so that its `migrate` and `runserver` win.
    "builder",
    "games",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "builder.site._middleware.HealthCheck",
    "builder.site._middleware.TrustProxy",
    "builder.site._middleware.PrivateByDefault",
    "builder.site._middleware.RefuseMalformed",
    "builder.views._storage_faults.StorageFaults",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "builder.site.middleware.CompressText",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "builder.views._fair_shares.FairShares",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "builder.views.access.hangar_cookie_middleware",
    "builder.views._once.once_middleware",
    "builder.views.refusals.RefusalMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.static", "builder.templatetags.ui"],
        },
    }
]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# Static files. These settings serve them fresh from the source; wsgi.py puts packed copies in front.
STATIC_VERSION = static_files.fingerprint(ASSETS)
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
WHITENOISE_MAX_AGE = 0

# Safety
CSRF_FAILURE_VIEW = "builder.views.problems.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

# Sizes. The margin lets a file that is just too large reach the form, which refuses it by its field.
MOST_BODY_BYTES = limits.FILE_BYTES + 2**20
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = MOST_BODY_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # An editor posts every field of up to 200 rows.
DATA_UPLOAD_MAX_NUMBER_FILES = 10

# So many requests at once from one browser, refilled over so many seconds. One address may be a whole club,
# and gets the share of so many browsers.
_RATES = {
    "read": (6_000, 300, 20),
    "write": (1_200, 300, 20),
    "share": (300, 300, 10),
    "restore": (120, 300, 10),
    "create": (1_000, 600, 2),
    "import": (200, 600, 2),
    "photo": (60, 600, 4),
    "export": (300, 600, 2),
    "pdf": (300, 600, 2),
    "ahead": (120, 600, 2),
    "odds": (1_200, 60, 2),
    "optimiser": (120, 60, 2),
    "duel": (60, 60, 2),
    "computer": (120, 60, 10),
    "trial": (60, 600, 2),
    "account": (120, 600, 1),
    "mail": (20, 3_600, 1),
}
_factor = environment.rate_factor()
BROWSER_RATE_LIMITS = {kind: (max(1, count * _factor), span) for kind, (count, span, _) in _RATES.items()}
RATE_LIMITS = {
    kind: (count * _RATES[kind][2], span) for kind, (count, span) in BROWSER_RATE_LIMITS.items() if _factor
}
# Only for what can be worked out again.
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 1_000}}
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {
            "class": "builder.site.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # Named to take away Django's own handlers, which do not redact.
        "django": {"level": "INFO"},
        "django.server": {"level": "INFO", "propagate": True},
        "django.request": {"level": "ERROR"},
        # After a failed batch it sometimes warns of its own tidying up, ahead of our one plain line.
        "psycopg": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}

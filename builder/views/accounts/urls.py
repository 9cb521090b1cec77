from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from builder.views.accounts import managing, resetting, signing
from builder.views.throttle import throttled


def _route(route: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
    # Hashing a password is slow on purpose, so every form here is rate limited.
    view = require_http_methods(["GET", "HEAD", "POST"])(throttled("account", only_posts=True)(view))
    return path(f"account/{route}", never_cache(view), name=name)


urlpatterns = [
    _route("", managing.overview, "account"),
    _route("sign-up/", signing.sign_up, "account-sign-up"),
    _route("sign-in/", signing.sign_in, "account-sign-in"),
    _route("sign-out/", signing.sign_out, "account-sign-out"),
    _route("replace-link/", managing.replace_link, "account-replace-link"),
    _route("password/", managing.change_password, "account-password"),
    _route("email/", managing.change_email, "account-email"),
    _route("delete/", managing.delete, "account-delete"),
    _route("forgotten/", resetting.forgotten, "account-forgotten"),
    _route("reset/<int:user_id>.<slug:token>/", resetting.reset, "account-reset"),
]

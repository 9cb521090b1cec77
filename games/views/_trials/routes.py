from django.urls import URLPattern

from builder.views.subject import owner_route
from games.views._trials import trying

ROUTES: list[URLPattern] = [owner_route("try/", trying.try_my_list, "try")]

from django.urls import include, path

urlpatterns = [
    path("", include("builder.views.urls")),
    path("", include("games.urls")),
]

from django.urls import URLPattern, path

from builder.views.full_mech._shapes import shape_picture

urlpatterns: list[URLPattern] = [path("shapes/<slug:name>.svg", shape_picture, name="shape")]

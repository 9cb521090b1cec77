from django.urls import path

from builder.views.mechstorm import battlefield

_LAYOUT = "battlefield/<int:width>x<int:depth>/<int:seed>/"

urlpatterns = [
    path("battlefield/", battlefield.roll, name="battlefield"),
    path(_LAYOUT, battlefield.layout, name="layout"),
    path(f"{_LAYOUT}print/", battlefield.printout, name="layout-print"),
]

from django.urls import path

from builder.views.printing._blank import blank_sheets
from builder.views.printing.sheets import sheets
from builder.views.subject import subject_routes

urlpatterns = [
    *subject_routes("print/", sheets, "print"),
    path("games/<slug:key>/blank/", blank_sheets, name="blank-sheets"),
]

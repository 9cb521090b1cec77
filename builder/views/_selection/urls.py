from django.urls import path

from builder.views._selection import deleting, enlisting, exporting, printing, selected, tagging

urlpatterns = [
    path("matching/", selected.matching, name="selection-matching"),
    path("tags/", tagging.tags, name="selection-tags"),
    path("enlist/", enlisting.enlist, name="selection-enlist"),
    path("print/", printing.sheets, name="selection-print"),
    path("export/", exporting.export, name="selection-export"),
    path("delete/", deleting.delete, name="selection-delete"),
    path("undelete/", deleting.undelete, name="selection-undelete"),
]

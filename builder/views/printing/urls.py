from builder.views.printing.sheets import sheets
from builder.views.subject import subject_routes

urlpatterns = subject_routes("print/", sheets, "print")

"""The site, and the bare views that its own are measured beside."""

from django import forms
from django.http import HttpResponse
from django.urls import include, path

from builder.models import Hangar, Mount


class MountForm(forms.ModelForm):
    class Meta:
        model = Mount
        fields = ["position", "type", "size", "arcs", "ammo_mass"]


def save_one_row(request, pk):
    form = MountForm(request.POST, instance=Mount.objects.get(pk=pk))
    assert form.is_valid()
    form.save()
    return HttpResponse("Saved")


def one_query(request, pk):
    return HttpResponse(str(Hangar.objects.get(pk=pk).is_home))


urlpatterns = [
    path("bare/save/<int:pk>/", save_one_row),
    path("bare/query/<int:pk>/", one_query),
    path("", include("builder.site.urls")),
]

from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast, Coalesce, Length

ROW_BYTES = 200


def bytes_in(rows: Any, owner: str, column: str) -> Coalesce:
    size = Coalesce(Length(Cast(column, models.TextField())), 0) + ROW_BYTES
    own = rows.filter(**{owner: models.OuterRef("pk")}).order_by().values(owner)
    return Coalesce(models.Subquery(own.annotate(size=models.Sum(size)).values("size")), 0)


def measure(apps: Any, schema_editor: Any) -> None:
    versions = apps.get_model("builder", "Version").objects
    apps.get_model("builder", "Item").objects.update(
        stored_bytes=bytes_in(versions, "item", "content")
        + bytes_in(versions.filter(number=models.OuterRef("revision")), "item", "content")
        + bytes_in(apps.get_model("builder", "Share").objects, "item", "frozen")
        + bytes_in(apps.get_model("builder", "DeletedDesign").objects, "army", "content")
    )


class Migration(migrations.Migration):

    dependencies = [
        ('builder', '0003_receipts'),
    ]

    operations = [
        migrations.AddField(
            model_name='hangar',
            name='is_staging',
            field=models.BooleanField(default=False, help_text="Nobody's: an import is being built up in it."),
        ),
        migrations.AddField(
            model_name='item',
            name='stored_bytes',
            field=models.PositiveBigIntegerField(default=0, help_text='With its history and its links.'),
        ),
        migrations.RunPython(measure, migrations.RunPython.noop),
    ]

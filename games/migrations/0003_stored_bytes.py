from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast, Length

import games.models._packed_text
from games.models._packed_text import packed

ROW_BYTES = 200


def pack_and_measure(apps: Any, schema_editor: Any) -> None:
    """Unpacked, a hangar's old matches could fill its quota by themselves."""
    Match, Event = apps.get_model("games", "Match"), apps.get_model("games", "Event")
    size = Length("state") + ROW_BYTES
    for column in ("action", "thrown", "lines", "hits"):
        size += Length(Cast(column, models.TextField()))
    for key, opening_bytes in list(Match.objects.values_list("pk", "opening_bytes")):
        events = Event.objects.filter(match=key)
        for event, state in list(events.values_list("pk", "state")):
            if packed(state) != state:
                Event.objects.filter(pk=event).update(state=state)
        stored = events.aggregate(size=models.Sum(size, default=0))["size"]
        Match.objects.filter(pk=key).update(stored_bytes=opening_bytes + stored)


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0002_terms_and_copies'),
    ]

    operations = [
        migrations.AddField(
            model_name='match',
            name='stored_bytes',
            field=models.PositiveBigIntegerField(default=0),
        ),
        # The column stays as it is, and SQLite would copy the whole table to find that out.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name='event',
                    name='state',
                    field=games.models._packed_text.PackedJsonText(),
                ),
            ],
        ),
        migrations.RunPython(pack_and_measure),
    ]

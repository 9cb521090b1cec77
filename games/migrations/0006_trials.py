import builder.models.item
import django.db.models.deletion
import django.utils.timezone
import games.models._packed_text
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('builder', '0009_following'),
        ('games', '0005_computers'),
    ]

    operations = [
        migrations.CreateModel(
            name='Trial',
            fields=[
                ('id', models.CharField(default=builder.models.item.new_id, max_length=12, primary_key=True, serialize=False)),
                ('title', models.TextField()),
                ('origin', models.TextField(help_text='The address of the page that it was asked from.')),
                ('asked', models.JSONField(default=dict, help_text="The form's choices, or the finding that it checks.")),
                ('finding', models.TextField(blank=True, help_text='Names a finding of a price report, if it checks one.')),
                ('plan', games.models._packed_text.PackedJsonText(help_text='One series a line, with frozen armies.')),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('status', models.CharField(choices=[('running', 'Running'), ('done', 'Done'), ('cancelled', 'Cancelled'), ('interrupted', 'Interrupted'), ('failed', 'Failed')], default='running', max_length=12)),
                ('heard', models.DateTimeField(default=django.utils.timezone.now, help_text='From the process that runs it.')),
                ('total', models.PositiveIntegerField()),
                ('played', models.PositiveIntegerField(default=0)),
                ('won', models.PositiveIntegerField(default=0)),
                ('lost', models.PositiveIntegerField(default=0)),
                ('fault', models.TextField(blank=True)),
                ('results', models.JSONField(blank=True, default=list, help_text='A tally for each series.')),
                ('hangar', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='trials', to='builder.hangar')),
                ('item', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='builder.item')),
            ],
        ),
        migrations.CreateModel(
            name='TrialMatch',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField(help_text='In its series, from 1.')),
                ('kind', models.CharField(max_length=8)),
                ('winner', models.CharField(help_text='A is the army that was tried.', max_length=4)),
                ('turns', models.PositiveIntegerField()),
                ('standing_a', models.PositiveIntegerField(help_text='Units left at the end.')),
                ('standing_b', models.PositiveIntegerField()),
                ('ending', models.TextField(help_text='What decided it.')),
                ('setting', models.TextField(help_text='Its scenario or table.')),
                ('file', games.models._packed_text.PackedJsonText()),
                ('match', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='games.match')),
                ('trial', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='telling', to='games.trial')),
            ],
        ),
        migrations.AddIndex(
            model_name='trial',
            index=models.Index(fields=['status'], name='trials_by_status'),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0003_stored_bytes'),
    ]

    operations = [
        migrations.AddField(
            model_name='invitation',
            name='set_key',
            field=models.CharField(
                blank=True, help_text='The house rules proposed, where the armies differ.', max_length=16
            ),
        ),
        migrations.AddField(
            model_name='match',
            name='house_rules_name',
            field=models.CharField(blank=True, max_length=80),
        ),
    ]

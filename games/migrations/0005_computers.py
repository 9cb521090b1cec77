from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0004_house_rules'),
    ]

    operations = [
        migrations.AddField(
            model_name='match',
            name='computer_a',
            field=models.CharField(blank=True, help_text='Its level, if it plays this side.', max_length=16),
        ),
        migrations.AddField(
            model_name='match',
            name='computer_b',
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name='match',
            name='guided',
            field=models.BooleanField(default=False, help_text='A first battle, with hints.'),
        ),
    ]

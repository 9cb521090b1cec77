import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('builder', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='DeletedDesign',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('design_id', models.CharField(max_length=12)),
                ('kind', models.CharField(max_length=16)),
                ('content', models.JSONField()),
                ('army', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='deleted_designs', to='builder.item')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('army', 'design_id'), name='one_copy_an_army')],
            },
        ),
    ]

from django.db import migrations


class Migration(migrations.Migration):
    """Renames a model. Its table keeps its name, so nothing in the database changes."""

    dependencies = [("game", "0004_session_annex")]

    operations = [
        migrations.AlterModelTable(name="Secret", table="game_secret"),
        migrations.RenameModel(old_name="Secret", new_name="SiteValue"),
    ]

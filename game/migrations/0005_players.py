import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import game.web.models.players


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0004_session_annex"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        # These rename two models. Their tables keep their names.
        migrations.AlterModelTable(name="Secret", table="game_secret"),
        migrations.RenameModel(old_name="Secret", new_name="SiteValue"),
        migrations.AlterModelTable(name="Annex", table="game_annex"),
        migrations.RenameModel(old_name="Annex", new_name="OldProgress"),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=game.web.models.players.random_id,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.TextField(default="")),
                ("portrait", models.CharField(default="", max_length=40)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_visit", models.DateTimeField(default=django.utils.timezone.now)),
                ("was_offered_link", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="StoredRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(db_index=True, max_length=16)),
                ("kind", models.CharField(max_length=16)),
                ("body", models.TextField()),
                ("is_personal", models.BooleanField()),
                ("table", models.CharField(default="", max_length=32)),
            ],
            options={"indexes": [models.Index(fields=["table", "kind"], name="by_table_and_kind")]},
        ),
        migrations.CreateModel(
            name="PlayerStats",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="stats",
                        serialize=False,
                        to="game.player",
                    ),
                ),
                ("summary", models.TextField(default="")),
                (
                    "revision",
                    models.CharField(default=game.web.models.players.random_id, max_length=32),
                ),
                ("removed", models.JSONField(default=list)),
                ("pruned", models.JSONField(default=list)),
                ("has_joined", models.BooleanField(default=False)),
                ("old_epoch", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="MirrorKey",
            fields=[
                (
                    "key",
                    models.CharField(
                        default=game.web.models.players.random_id,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("generation", models.PositiveIntegerField(default=0)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("current", "Current"),
                            ("joined", "Joined"),
                            ("revoked", "Revoked"),
                        ],
                        default="current",
                        max_length=8,
                    ),
                ),
                ("forgotten", models.DateTimeField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mirror_keys",
                        to="game.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=game.web.models.players.random_id,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("user_agent", models.CharField(default="", max_length=256)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_visit", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "session",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="sessions.session",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to="game.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="participations",
                        to="game.player",
                    ),
                ),
                (
                    "record",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="game.storedrecord",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PlayerRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=16)),
                ("kind", models.CharField(max_length=16)),
                ("match", models.CharField(default="", max_length=8)),
                ("seat", models.PositiveSmallIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="records",
                        to="game.player",
                    ),
                ),
                (
                    "record",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holders",
                        to="game.storedrecord",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "kind", "match"], name="by_kind_and_match")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "key"), name="held_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="PersonalLink",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="game.player",
                    ),
                ),
            ],
        ),
    ]

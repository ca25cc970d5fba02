from concurrent.futures import ThreadPoolExecutor

import pytest

from game.lab.serving.server import Server
from tests.hosting.visits import carries_on, days_cards, mid_match
from tests.hosting.waiting import carry_on_together, mid_deal

pytestmark = pytest.mark.slow


def test_a_backup_taken_during_play_resumes_a_match_elsewhere(shared_server, tmp_path):
    resting, busy = mid_match(shared_server), mid_match(shared_server)
    cards, restored = days_cards(shared_server), Server(tmp_path)
    seen, friends = [busy.table], mid_deal(shared_server)
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(shared_server.run, "backup", str(restored.data))
        while not backup.done():
            busy.tap()
            seen.append(busy.table)
    assert backup.result().returncode == 0
    assert sorted(path.name for path in restored.data.iterdir()) == ["hearts.sqlite3", "secret_key"]
    with restored:
        carries_on(resting, restored)
        carry_on_together(friends, restored)
        busy.browser.point_at(restored.url)
        assert busy.look() in seen
        assert days_cards(restored) == cards


def test_a_restore_brings_back_a_shared_table_as_it_was(server, tmp_path):
    friends = mid_deal(server)
    assert server.run("backup", str(tmp_path / "copy")).returncode == 0
    carry_on_together(friends, server)
    server.kill()
    assert server.run("restore", str(tmp_path / "copy")).returncode == 0
    server.start()
    carry_on_together(friends, server)


def test_a_backup_never_overwrites(shared_server, tmp_path):
    (tmp_path / "precious").touch()
    result = shared_server.run("backup", str(tmp_path))
    assert result.returncode != 0
    assert "Name a new folder" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["precious"]


def test_a_backup_of_the_wrong_folder_fails_rather_than_save_nothing(tmp_path):
    result = Server(tmp_path).run("backup", "copy")
    assert "There is no database" in result.stderr
    assert not (tmp_path / "copy").exists()

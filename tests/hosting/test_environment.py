import os
import stat
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config import environment
from config.cores import usable_cores
from config.environment import SettingError
from config.keys import KEY_FILE, secret_keys


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTPS://Example.org:443/games/hearts/ ", "https://example.org/games/hearts/"),
        ("http://[::1]:8000", "http://[::1]:8000/"),
        ("https://cœur.example", "https://xn--cur-fya.example/"),
    ],
)
def test_the_public_url_is_read_as_a_browser_would_send_it(text, meant):
    assert str(environment.public_url({"HEARTS_URL": text})) == meant


@pytest.mark.parametrize(
    "text",
    [
        "example.org",
        "ftp://example.org",
        "https://",
        "https://example.org:port",
        "https://[::1",
        "https://a b",
        "https://a..b",
        "https://me@example.org",
        "https://example.org/?a=b",
        "https://example.org/a//b",
        "https://example.org/../b",
    ],
)
def test_a_malformed_public_url_is_explained(text):
    with pytest.raises(SettingError, match=r"HEARTS_URL is .* such as https://example\.org"):
        environment.public_url({"HEARTS_URL": text})


@pytest.mark.parametrize(
    ("env", "trusted"),
    [
        ({}, []),
        ({"HEARTS_URL": "https://example.org"}, ["127.0.0.1", "::1"]),
        ({"HEARTS_URL": "https://example.org", "HEARTS_TRUSTED_PROXIES": ""}, []),
        ({"HEARTS_TRUSTED_PROXIES": "10.0.0.0/8, ::1"}, ["::1", "10.1.2.3"]),
    ],
)
def test_loopback_is_trusted_by_default_only_behind_a_public_url(env, trusted):
    networks = environment.trusted_proxies(env)
    peers = ["127.0.0.1", "::1", "10.1.2.3"]
    assert [peer for peer in peers if any(ip_address(peer) in n for n in networks)] == trusted


@pytest.mark.parametrize("text", ["0", "-1", "two", "1.5", "²"])
def test_a_count_is_a_positive_whole_number(text):
    with pytest.raises(SettingError, match="whole number"):
        environment.count({"HEARTS_WORKERS": text}, "HEARTS_WORKERS", 2)


def test_a_database_url_selects_postgresql():
    pytest.importorskip("psycopg")
    chosen = environment.database({"DATABASE_URL": "postgres://me:p%40ss@db:6/hearts?sslmode=x"})
    parts = [chosen[part] for part in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert parts == ["me", "p@ss", "db", 6, "hearts"]
    assert chosen["OPTIONS"]["sslmode"] == "x"


@pytest.mark.parametrize("text", ["mysql://me:hush@db/hearts", "postgres://me:hush@db", "hush"])
def test_a_malformed_database_url_is_explained_without_its_password(text):
    with pytest.raises(SettingError, match="postgres://user") as mistake:
        environment.database({"DATABASE_URL": text})
    assert "hush" not in str(mistake.value)


@pytest.mark.parametrize("workers", [1, 2, 3, 8, 40])
def test_two_machines_pools_fit_a_default_postgresql(workers):
    pytest.importorskip("psycopg")
    env = {"DATABASE_URL": "postgres://db/hearts", "HEARTS_WORKERS": str(workers)}
    assert 0 < 2 * workers * environment.database(env)["OPTIONS"]["pool"]["max_size"] < 97


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 16),
        ({"cpu.max": "max 100000\n"}, 16),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "9900000 100000\n"}, 16),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 16),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
    ],
)
def test_a_containers_quota_limits_the_cores(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(16), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == cores


def test_a_missing_driver_is_explained(monkeypatch):
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(SettingError, match="pip install"):
        environment.database({"DATABASE_URL": "postgres://db/hearts"})


def test_servers_that_start_together_make_one_key_and_keep_it(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = {key for keys in pool.map(secret_keys, [{}] * 8, [tmp_path] * 8) for key in keys}
    assert len(key) >= 50
    assert secret_keys({}, tmp_path) == [key]
    assert [path.name for path in tmp_path.iterdir()] == [KEY_FILE]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_only_its_owner_can_read_the_key(tmp_path):
    secret_keys({}, tmp_path)
    assert stat.S_IMODE((tmp_path / KEY_FILE).stat().st_mode) == 0o600


def test_a_key_from_the_environment_signs_and_the_kept_one_still_verifies(tmp_path):
    (kept,) = secret_keys({}, tmp_path)
    env = {"HEARTS_SECRET_KEY": "new", "HEARTS_OLD_SECRET_KEYS": "old older"}
    assert secret_keys(env, tmp_path) == ["new", kept, "old", "older"]


def test_an_emptied_key_file_is_not_silently_replaced(tmp_path):
    (tmp_path / KEY_FILE).touch()
    assert secret_keys({}, tmp_path) == []
    assert (tmp_path / KEY_FILE).read_text() == ""


def test_a_number_of_workers_that_would_swamp_the_machine_is_explained():
    with pytest.raises(SettingError, match="from 1 to 64"):
        environment.count({"HEARTS_WORKERS": "8000"}, "HEARTS_WORKERS", 2, most=64)


def test_the_number_of_waiting_threads_is_left_to_the_server_unless_it_is_set():
    assert environment.waiting_threads({}) == 0
    assert environment.waiting_threads({"HEARTS_WAITING_THREADS": "50"}) == 50
    with pytest.raises(SettingError, match="from 1 to 900"):
        environment.waiting_threads({"HEARTS_WAITING_THREADS": "901"})


def test_a_data_folder_in_nobodys_home_is_explained():
    with pytest.raises(SettingError, match="Set HEARTS_DATA_DIR"):
        environment.data_dir({"HEARTS_DATA_DIR": "~no-such-user/hearts"})


scraps = st.sampled_from(["example.org", "::1", "10.0.0.0", "80", *":/@[]?#%.,~ \n"]) | st.text()
addresses = st.builds(
    "{}{}".format,
    st.sampled_from(["https://", "postgres://", ""]),
    st.lists(scraps, max_size=5).map("".join),
)


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("HEARTS_URL", environment.public_url),
        ("HEARTS_TRUSTED_PROXIES", environment.trusted_proxies),
        ("HEARTS_PROXY_SUB_PATH", environment.proxy_sub_path),
        ("HEARTS_DATA_DIR", environment.data_dir),
        ("DATABASE_URL", environment.database),
    ],
)
@given(text=addresses)
def test_any_setting_is_read_or_refused_in_one_line(name, read, text):
    try:
        value = read({name: text})
    except SettingError as error:
        (line,) = str(error).splitlines()
        if name not in line:
            pytest.fail(f"{line!r} does not name the setting")
    else:
        if isinstance(value, environment.PublicUrl):
            assert read({name: str(value)}) == value

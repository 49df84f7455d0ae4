import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rasa_zerotop import BotError
from rasa_zerotop.models.cache import cached


@pytest.fixture
def builds(tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_ZEROTOP_CACHE", str(tmp_path / "cache"))
    return []


def fetch(builds, weights=b"weights"):
    def build(folder):
        builds.append(folder)
        time.sleep(0.05)
        (folder / "graph").write_bytes(weights)

    return cached("model", [weights], build)


def test_rivals_share_one_build(builds):
    with ThreadPoolExecutor(4) as pool:
        folders = set(pool.map(fetch, [builds] * 4))
    assert len(folders) == len(builds) == 1


def test_other_weights_get_their_own_build(builds):
    assert fetch(builds) != fetch(builds, b"newer")


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"weighty")])
def test_a_damaged_build_is_redone(builds, damage):
    damage(fetch(builds) / "graph")
    assert (fetch(builds) / "graph").read_bytes() == b"weights"


def test_an_interrupted_build_is_redone(builds):
    def interrupted(folder):
        (folder / "graph").write_bytes(b"wei")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("model", [b"weights"], interrupted)
    assert (fetch(builds) / "graph").read_bytes() == b"weights"


def test_an_unusable_cache_folder_names_the_way_out(builds, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    with pytest.raises(BotError, match="Set RASA_ZEROTOP_CACHE"):
        fetch(builds)

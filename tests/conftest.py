import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

import pytest
import requests
from click.testing import CliRunner
from hypothesis import settings
from mock_endpoint import MockEndpoint

from rasa_zerotop import Parser
from rasa_zerotop.cli import main
from rasa_zerotop.plugin.bot import Bot

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

PROJECT = Path(__file__).parent.parent
EXAMPLE_BOT = PROJECT / "example_bot"
BIN = Path(sys.executable).parent


def write_bot(folder, **files):
    """Writes `domain="..."` as domain.yml, and `data__rules="..."` as data/rules.yml."""
    for name, content in files.items():
        path = folder / f"{name.replace('__', '/')}.yml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


def copy_bot(source, target):
    return shutil.copytree(source, target, ignore=shutil.ignore_patterns("models", ".rasa", "results"))


def schema_of(folder, **options):
    bot = Bot.at(folder)
    return bot.schema_with_examples(bot.options(options))


def run(program, *arguments, cwd=None, stdin=b"", succeeds=True, env=None):
    result = subprocess.run(
        [BIN / program, *map(str, arguments)], cwd=cwd, input=stdin, capture_output=True, env=os.environ | (env or {})
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    assert (result.returncode == 0) == succeeds, result.stdout[-3000:] + result.stderr[-3000:]
    return result


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


@contextmanager
def serving(model, folder, *arguments):
    """Starts `rasa run` offline, and gives a function that posts to it."""
    port = free_port()
    line = [BIN / "rasa", "run", "--enable-api", "-i", "127.0.0.1", "-p", str(port), "-m", model, *arguments]
    log = folder / f"server-{port}.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            line, cwd=folder, stdout=output, stderr=output, env=os.environ | {"HF_HUB_OFFLINE": "1"}
        )

    def post(path, **body):
        deadline = time.monotonic() + 240
        while "up and running" not in log.read_text():
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()[-3000:]
            time.sleep(0.2)
        for _ in range(50):
            try:
                response = requests.post(f"http://127.0.0.1:{port}{path}", json=body, timeout=60)
            except requests.ConnectionError:
                time.sleep(0.2)
            else:
                response.raise_for_status()
                return response.json()
        raise AssertionError(log.read_text()[-3000:])

    try:
        yield post
    finally:
        server.kill()
        server.wait()


def say(post, sender, message):
    return [reply["text"] for reply in post("/webhooks/rest/webhook", sender=sender, message=message)]


@pytest.fixture(scope="session")
def rail():
    return Parser.from_bot(EXAMPLE_BOT)


@pytest.fixture(scope="session")
def trained_example(tmp_path_factory):
    folder = copy_bot(EXAMPLE_BOT, tmp_path_factory.mktemp("trained") / "bot")
    run("rasa", "train", "--fixed-model-name", "example", cwd=folder)
    return folder


@pytest.fixture
def endpoint():
    server = MockEndpoint()
    yield server
    server.close()


def parser_at(url, bot=EXAMPLE_BOT, **options):
    return Parser.from_bot(
        bot, **{"method": "cof_cot", "endpoint": url, "language_model": "mock", "deadline": 60} | options
    )


def command(*arguments, typed=None):
    """Runs the command line in this process, where the models are loaded already."""
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)

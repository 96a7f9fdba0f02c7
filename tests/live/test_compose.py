"""No Docker engine is needed: the file is validated, and its commands run on local servers."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.environment import clean_environment
from tests.support.live import Crew, LiveSite
from tests.support.recipes import block, compose_services, swap
from tests.support.servers import wait_for
from tortuga_site import values

pytestmark = pytest.mark.live


@pytest.fixture
def services(tmp_path):
    return compose_services(tmp_path / "compose")


@pytest.mark.parametrize("password", ["pa$word", "$$", "a${b}c"])
def test_a_password_written_as_the_docs_say_arrives_whole(password, tmp_path):
    dotenv = block("deploy.md", "POSTGRES_PASSWORD")
    dotenv = swap(dotenv, {"'PASSWORD'": f"'{password}/#@'", ":PASSWORD": f":{password}"})
    services = compose_services(tmp_path / "compose", dotenv)
    assert services["postgres"]["environment"]["POSTGRES_PASSWORD"] == f"{password}/#@"
    for name in ("web", "worker", "beat"):
        settings = services[name]["environment"]
        assert values.smtp_server(settings["EMAIL_URL"]).password == password
        assert settings["PGPASSWORD"] == f"{password}/#@"
        assert not values.database(settings["DATABASE_URL"])["PASSWORD"]  # It would win.


def test_only_the_proxy_is_open_to_the_network(services):
    ports = {name: each.get("ports", []) for name, each in services.items()}
    public = {name for name in ports for port in ports[name] if port.get("host_ip") != "127.0.0.1"}
    assert public == {"proxy"}


def test_each_services_own_command_and_health_check_work(
    services, sink, redis, postgres_url, tmp_path
):
    settings = {"EMAIL_URL": sink.url, "DATABASE_URL": postgres_url, "CELERY_BROKER_URL": redis.url}
    with LiveSite(tmp_path, **settings) as site:

        def local(command):
            """The same words, with this machine's address and programs."""
            words = [
                word.replace("0.0.0.0", "127.0.0.1")
                .replace("web:", "127.0.0.1:")
                .replace("8000", str(site.port))
                for word in command
            ]
            return [Path(sys.executable).with_name(words[0]), *words[1:]]

        def is_healthy(name):
            check = local(services[name]["healthcheck"]["test"][1:])
            environment = clean_environment(**site.settings)
            return not subprocess.run(
                check, env=environment, cwd=tmp_path, capture_output=True
            ).returncode

        for name in ("web", "worker", "beat"):
            assert name == "worker" or not is_healthy(name)
            site.spawn(*local(services[name]["command"]))
            wait_for(lambda name=name: is_healthy(name), f"{name} to be healthy")
        site.newgame()
        Crew(sink, random.Random(1)).play(3)
        assert "Redis answers. Workers: 1." in site.run("doctor").stdout

"""A recipe of the docs that no live test can run."""

from configparser import ConfigParser

from tests.support.recipes import block


def test_the_systemd_unit_waits_for_the_network_and_never_gives_up():
    unit = ConfigParser()
    unit.read_string(block("deploy.md", "[Service]"))
    for key in ("Wants", "After"):
        assert "network-online.target" in unit["Unit"][key].split()
    assert unit["Service"]["Restart"] == "always"
    # By default systemd gives up after five starts in ten seconds.
    assert 5 * int(unit["Service"]["RestartSec"]) > 10

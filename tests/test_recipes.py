"""What the docs must say, where no live test can run it."""

from configparser import ConfigParser

from games.management.commands import newgame
from tests.support.live import ROOT
from tests.support.recipes import block


def test_the_systemd_unit_waits_for_the_network_and_never_gives_up():
    unit = ConfigParser()
    unit.read_string(block("deploy.md", "[Service]"))
    for key in ("Wants", "After"):
        assert "network-online.target" in unit["Unit"][key].split()
    assert unit["Service"]["Restart"] == "always"
    # By default systemd gives up after five starts in ten seconds.
    assert 5 * int(unit["Service"]["RestartSec"]) > 10


def test_the_seed_flag_warns_that_it_gives_every_loyalty_away():
    usage = newgame.Command().create_parser("tortuga", "newgame").format_help()
    for text in (usage, (ROOT / "README.md").read_text()):
        assert "small seed from their own view, and with it every loyalty" in " ".join(text.split())

"""The Dockerfile, built and run by buildah on the base that `.ci/run` makes with debootstrap.

It runs in a chroot on this machine's network, so it shows nothing of ports or of Docker itself.
"""

import json
import os
import random
import shutil
import ssl
import subprocess

import pytest

from tests.support.live import ROOT, Crew, LiveSite, SeatLink
from tests.support.mailbox import provider
from tests.support.needs import need

pytestmark = pytest.mark.live

BASE = ROOT / ".tools/base"


@pytest.fixture
def buildah(tmp_path):
    need(shutil.which("buildah") and BASE.exists(), "buildah, and the base that .ci/run makes")
    need(os.geteuid() == 0, "root, for a chroot")
    store = ["--storage-driver=vfs", f"--root={tmp_path}/store", f"--runroot={tmp_path}/run"]

    def run(*arguments):
        done = subprocess.run([*run.command, *map(str, arguments)], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    run.command = ["env", "BUILDAH_ISOLATION=chroot", "buildah", *store]
    yield run
    shutil.rmtree(tmp_path / "store")


def test_one_container_and_one_volume_keep_a_game(buildah, tmp_path):
    base = buildah("from", "scratch")
    buildah("add", base, BASE, "/")
    # Pip must trust whatever this machine does.
    buildah("add", base, ssl.get_default_verify_paths().cafile, "/trusted.pem")
    buildah("config", "--env=PIP_CERT=/trusted.pem", "--env=PATH=/usr/sbin:/usr/bin:/bin", base)
    buildah("commit", "--rm", base, "base")
    buildah("bud", "--pull-never", "--build-arg=BASE=localhost/base", "--tag=tortuga", ROOT)
    image = json.loads(buildah("inspect", "--type=image", "tortuga"))["OCIv1"]["config"]
    assert image["User"] == "tortuga" and image["Cmd"][:2] == ["tortuga", "serve"]

    volume = tmp_path / "volume"
    volume.mkdir()
    os.chown(volume, 1667, 1667)  # Docker copies the owner from the image.
    with LiveSite(tmp_path) as site, provider("secret") as mailbox:

        def new_container():
            name = buildah("from", "--pull-never", "localhost/tortuga")
            site.tortuga = [*buildah.command, "run", f"--volume={volume}:/data", name, "tortuga"]

        new_container()
        flags = ["--address=play@example.org", *mailbox.flags, f"--base-url={site.url}"]
        site.run("setup", *flags, "--private", "--password=secret")
        mailbox.mails.clear()
        site.serve(*image["Cmd"][2:])
        assert "look after it" not in site.log
        site.newgame(people=2)
        Crew(mailbox, random.Random(1)).play(1)
        site.kill(*site.processes)

        new_container()
        site.serve(*image["Cmd"][2:])
        assert SeatLink(mailbox.mails[0]).get()["version"] == 1
        assert (volume / ".env").stat().st_uid == 1667

"""A real site whose provider is set in its environment."""

import pytest

from tests.support.live import LiveSite
from tests.support.providers import KEY, StandIn
from tests.support.servers import wait_for

pytestmark = pytest.mark.live


def test_the_start_and_doctor_warn_of_a_tracker_and_mail_still_goes(tmp_path):
    brevo = StandIn("brevo")
    settings = {"ANYMAIL_BREVO_API_KEY": KEY, "ANYMAIL_BREVO_API_URL": brevo.url}
    warning = "Brevo passes seat and sign-in links through its tracker"
    try:
        with LiveSite(tmp_path, ANYMAIL_ESP="brevo", no_proxy="127.0.0.1", **settings) as site:
            site.serve()
            wait_for(lambda: warning in site.log, "the warning")
            site.wait_until_healthy()
            assert warning in site.run("doctor", "--wait", 0, "--send-to", "me@example.org").stdout
            assert brevo.to("me@example.org")
    finally:
        brevo.stop()

"""Tests a mailbox, and makes it the site's."""

import json
import sys
from typing import Any

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.management.owner.public_site import PublicSite
from games.management.owner.tasks import Failure, Task
from games.management.setup.trial import Cause, Step

_STEPS = {
    Step.PLUS_ADDRESS: _("Sending the mailbox a test mail, and waiting up to a minute for it."),
    Step.IN_SUBJECT: _("That did not arrive. Trying a second way."),
}
_ADVICE = {
    Cause.LOGIN: _(
        "The mailbox refused that password. It needs an app password, not your usual one. "
        "Make a new one, and paste it here."
    ),
    Cause.UNREAD: _("We cannot reach the mailbox. Check the internet, and the servers’ names."),
    Cause.UNSENT: _("We can read the mailbox, but it would not send our test mail."),
    Cause.LOST: _("The test mail did not arrive. Check the address, and try again."),
}


def connect(site: PublicSite, wanted: dict[str, str], task: Task) -> None:
    task.steps.append(_("Getting ready."))
    # -P: a folder called `games`, where the owner happens to be, is not ours.
    command = [sys.executable, "-P", "-m", "games.management.setup.trial_process"]
    said: dict[str, Any] = {}
    rest = []
    for line in task.lines_of(command, json.dumps(wanted)):
        if line.startswith("{"):
            said = json.loads(line)
            task.steps += [_STEPS[said["step"]]] if "step" in said else []
        else:
            rest.append(line)
    if "cause" in said:
        raise Failure(_ADVICE[said["cause"]], said["words"])
    if "works" not in said:
        raise Failure(_("The test stopped before its end."), "".join(rest[-1:]))
    changes = said["works"]
    is_the_same = changes["TORTUGA_REPLY_ADDRESS"] == settings.TORTUGA_REPLY_ADDRESS
    if is_the_same:  # The owner may have chosen its budget.
        changes.pop("TORTUGA_MAIL_PER_DAY", None)
    if settings.TORTUGA_LOCAL_MAILBOX and not settings.TORTUGA_BASE_URL:
        # Private from now on, since its owner may point a tunnel at it before they tell us.
        changes |= {"TORTUGA_MAIL_ONLY": "true", "TORTUGA_PRIVATE": "true"}
    site.change(changes)

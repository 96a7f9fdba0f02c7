"""The trial as a process of its own, for a site that is running and must keep its settings.

It reads the wanted settings as JSON, and writes a line of JSON for each thing that happens.
"""

import json
import os
import sys

import django

from tortuga_site.environment import Environment

WAIT = 60  # Seconds.


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tortuga_site.settings"
    with Environment.on_scratch():
        django.setup()
        from games.management.setup import trial

        try:
            wanted = json.loads(sys.stdin.read())
            _say(works=trial.round_trip(wanted, WAIT, lambda step: _say(step=step)))
        except trial.Failed as failure:
            _say(cause=failure.cause, words=str(failure))


def _say(**news: object) -> None:
    print(json.dumps(news), flush=True)


if __name__ == "__main__":
    main()

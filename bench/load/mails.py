"""Every kind of mail, from its row in the outbox to its MIME. `server` measures SMTP too."""

from unittest.mock import patch

from django.core import mail as django_mail
from django.utils import timezone

from bench.load import crowd
from bench.load.measuring import Bench, Cost, cost_of, sandbox, undone
from games.channels.email import delivery
from games.notices import picture
from tests.support.gallery import STORIES
from tests.support.post import Post
from tests.support.tables import Clock, Table


def measure(bench: Bench) -> None:
    with sandbox() as clock:
        table = Table()
        _costs(table, clock)  # Loads the templates, fonts and art.
        new = _costs(table, clock)
        crowd.add_talk()
        talked = _costs(table, clock)
    bench.print_costs("Mail", {name: (new[name], talked[name]) for name in STORIES})


def _costs(table: Table, clock: Clock) -> dict[str, Cost]:
    by_mail: dict[int, Cost] = {}
    send_due = delivery.send_due

    def send_one_by_one() -> None:
        while True:
            sent = len(django_mail.outbox)
            picture._draw.cache_clear()  # Many stories have the same board.
            cost = cost_of(lambda: send_due(most=1))
            if len(django_mail.outbox) == sent:
                return
            by_mail[id(django_mail.outbox[-1])] = cost

    costs, post, began = {}, Post(), timezone.now()
    with patch.object(delivery, "send_due", send_one_by_one), undone():
        post.new()
        for name, story in STORIES.items():
            with undone():
                costs[name] = by_mail[id(story(table, post, clock))]
            clock.traveller.move_to(began)
    return costs

"""With secrets hidden, no page of a seat tells two players with different secrets apart.

The pages come from the routes, so a new one is walked too.
"""

import re
from html.parser import HTMLParser

import pytest
from django.db import transaction

from games import urls
from games.presenters.text.cards import card_name
from games.selectors.offers import read_backs
from games.services.play import calls, notebooks, orders, talk
from tests.support.forms import form_at
from tests.support.order_links import links_of
from tests.support.pages import markup, seated
from tests.support.tables import Table

VOID = {"input", "br", "meta", "link", "img", "hr"}
NO_PAGES = {"seat_boards", "seat_calendar"}  # Each has a test of its own below.
SECRETS = [
    {
        "loyalties": "british french british french dutch",
        "hand": "cannon-british-wheel cannon-french-wheel water-british-skull",
        "row": "pistol scurvy",
        "words": "Trust me. I am British.",
        "guess": "french",
        "order": "always vote cannon",
        "turn": "look 3 4",
    },
    {
        "loyalties": "french british british french dutch",
        "hand": "torch-french-skull torch-british-skull water-french-wheel",
        "row": "facade albatross",
        "words": "Sink them. I am French.",
        "guess": "british",
        "order": "always vote water",
        "turn": "reveal 5",
    },
]


class Onlooker(HTMLParser):
    """The words of a page: `all` of them, and those that are `seen` while secrets are hidden."""

    def __init__(self, html):
        super().__init__()
        self.open, self.all, self.seen = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag not in VOID:
            self.open.append("secret" in (dict(attrs).get("class") or "").split())

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.open.pop()

    def handle_data(self, data):
        if text := data.strip():
            self.all.append(text)
            if not any(self.open):
                self.seen.append(text)


def dealt(secrets, **fields):
    """Ann has looked at two cards, whispered, taken notes and given an order."""
    table = Table(has_whispers=True, **fields)
    facts = {"loyalties": secrets["loyalties"], "hands": {1: secrets["hand"]}}
    table.lay(row=secrets["row"], **facts).play(1, "look 1 2")
    talk.say(table.tenure(1), secrets["words"], to=2)
    talk.say(table.tenure(2), secrets["words"], to=1)
    notebooks.write(table.tenure(1), secrets["words"], {2: secrets["guess"]})
    if not table.game.is_practice:
        calls.call(table.tenure(2))
    return table


def round_to_ann(table):
    for seat in (2, 3, 4, 5):
        table.play(seat, "look 4 5")


def waiting(secrets, post):
    table = dealt(secrets, asks_early=True)
    orders.give(table.tenure(1), secrets["order"])
    orders.give(table.tenure(1), f"queue {secrets['turn']}")
    return table


def on_turn(secrets, post):
    table = dealt(secrets)
    round_to_ann(table)
    post.reply(post.last("ann", "turn"), f"{secrets['turn']} i guess")
    assert read_backs().filter(game=table.pk).exists()
    return table


def forced(secrets, post):
    table = dealt(secrets)
    table.play(2, "force 1 1 2")
    return table


def voting(secrets, post, **fields):
    table = dealt(secrets, **fields)
    round_to_ann(table)
    table.play(1, "attack")
    return table


def practising(secrets, post):
    return voting(secrets, post, is_practice=True)


def pages_of(table, post):
    """Each page that Ann can open, by a name that is the same at any table."""
    post.new()
    ann = seated(table, 1)
    ann.cookies["veil"] = "on"
    paths = {"early": ann.here + "?early", "whisper": ann.here + "talk/?with=2"}
    for route in urls._seat:
        if route.name in NO_PAGES:
            continue
        if not route.pattern.converters:
            paths[route.name] = ann.here + str(route.pattern)
        else:
            assert set(route.pattern.converters) == {"pk", "choice"}, "Say how to open this page."
    mails = [each for each in table.tenure(1).mails.order_by("pk") if each.offered]
    for number, link in enumerate(links_of(mails[-1]) if mails else [], 1):
        paths[f"offer {number}"] = ann.get(link).url
    for read_back in read_backs().filter(game=table.pk):
        paths["read-back"] = ann.get(f"/yes/{read_back.key}/").url
    pages = {name: ann.get(path) for name, path in paths.items()}
    if table.awaited == [(1, "action")]:
        review = {"decision": table.decision.number, "verb": "reveal", "reveal-slots": "1"}
        pages["review"] = ann.post(ann.here + "review/", review)
    return {name: markup(page) for name, page in pages.items() if page.status_code != 302}


@pytest.mark.parametrize(
    ("scene", "telling"),
    [
        (waiting, {"seat", "early", "seat_orders"}),
        (on_turn, {"seat", "review", "read-back"}),
        (forced, {"seat", "offer 1"}),
        (voting, {"seat", "offer 1"}),
        (practising, {"seat", "seat_hint"}),
    ],
)
def test_every_page_of_a_seat_covers_its_secrets(clock, post, scene, telling):
    with transaction.atomic():
        first = pages_of(scene(SECRETS[0], post), post)
        transaction.set_rollback(True)  # Or the second table's pages would list this game.
    second = pages_of(scene(SECRETS[1], post), post)
    differing = set()
    for name in sorted(first.keys() & second.keys()):
        one, other = Onlooker(first[name]), Onlooker(second[name])
        assert re.search('<html [^>]*class="hides-secrets"', first[name]), name
        assert one.seen == other.seen, name
        if one.all != other.all:
            differing.add(name)
            assert 'id="hide-secrets-form"' in first[name], f"{name} offers no way to uncover them"
    assert differing >= {"seat_memory", "seat_log", "seat_gazette", "whisper", *telling}


def test_past_boards_cover_the_cards_that_were_seen(db, clock):
    table = Table().play_until("action")  # A laid table has no past to play back.
    looker = table.decision.seat
    table.play(looker, "look 1 2")
    client = seated(table, looker)
    boards = Onlooker(markup(client.get(client.here + "boards/")))
    for slot in table.view(looker).row[:2]:
        word = card_name(slot.card).split()[0]
        assert word in " ".join(boards.all) and word not in " ".join(boards.seen)


def test_a_calendar_file_has_no_secret_to_cover(clock, post):
    files = []
    for secrets in SECRETS:
        with transaction.atomic():
            ann = seated(table := dealt(secrets), 1)
            files.append(markup(ann.get(ann.here + "call.ics")).replace(table.game.slug, ""))
            transaction.set_rollback(True)
    assert "BEGIN:VEVENT" in files[0] and files[0] == files[1]  # So it has no key, either.


def test_whispers_and_the_replay_stay_covered_after_the_end(clock, post):
    table = Table(people=3, has_whispers=True).play_until("action")
    looker = table.tenure(table.decision.seat)
    table.play(looker.number, "look 1 2")
    step = table.game.version
    talk.say(table.tenure(2), SECRETS[0]["words"], to=1)
    table.play_until()
    ann, cy = seated(table, 1), seated(table, 3)
    replay = table.game.get_absolute_url() + f"replay/?step={step}"
    for client, path, secret in (
        (ann, ann.here, "Trust me"),
        (ann, ann.here + "talk/?with=2", "Trust me"),
        (cy, cy.here + "talk/", "Trust me"),
        (ann, replay, f"{looker.name} saw that"),
    ):
        page = Onlooker(markup(client.get(path)))
        assert secret in " ".join(page.all) and secret not in " ".join(page.seen)


def test_the_switch_needs_no_script_and_leads_back_to_its_page(table):
    ann = seated(table, 1)
    for is_on in (True, False):
        form = form_at(ann, ann.here + "log/", "hide-secrets/")
        page = form.fill(veil=form.buttons[0]["value"]).post(follow=True)
        assert page.request["PATH_INFO"] == ann.here + "log/"
        assert ("hides-secrets" in markup(ann.get(ann.here + "gazette/"))) == is_on

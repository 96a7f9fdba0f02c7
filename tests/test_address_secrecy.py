"""Nobody is shown an address that they did not type, but the host's in a first invitation."""

import html
import re
from urllib.parse import unquote, urlsplit

import pytest
from django.core import mail as django_mail
from django.urls import resolve
from django.utils import timezone

from games import urls
from games.common.addresses import Addressee
from games.models import Game, Player
from games.replies import clubs
from games.services import rate_limits, tokens
from games.services.accounts import signin
from games.services.clubs.calls import rematch
from games.services.moderation import games as moderation
from games.services.play import calls, talk
from games.services.seating import lobby, seats
from tests.support.pages import markup, signed_in, words
from tests.support.post import kind_of
from tests.support.substitutes import leave_to
from tests.support.tables import DAY, Table

# The host, her invitee, a stranger who leaves, and his substitute. Only the host gives a name.
ANN, BO, CY, DI = EVERYONE = [
    f"{each}.q7z@{each}-q7z.example" for each in ("ann", "bo", "cy", "di")
]
API = ("", "/events", "/chat", "/unmasking", "/series", "/mail")


def addresses_in(text):
    """Either half of an address counts, however it is escaped."""
    text = unquote(html.unescape(text)).lower()
    return {each for each in EVERYONE if any(half in text for half in each.split("@"))}


def whole(mail):
    headers = [f"{name}: {value}" for name, value in mail.message().items()]
    return "\n".join([*headers, mail.body, *(each[0] for each in mail.alternatives)])


def plain_routes(patterns):
    return [str(it.pattern) for it in patterns if not it.pattern.converters]


class Crawl:
    """Every page that a player can reach: by the routes of a game and a seat, and by links."""

    def __init__(self):
        self.clients, self.allows, self.read, self.found = {}, {}, set(), set()

    def is_page(self, client, path):
        """Half of the routes only take a form. Each is asked once."""
        if (name := resolve(urlsplit(path).path).url_name) not in self.allows:
            self.allows[name] = client.options(path).get("Allow", "GET")
        return "GET" in self.allows[name]

    def __call__(self, stage, game, *people, also=()):
        for address in people:
            player = Player.objects.get(email=address)
            client = self.clients.get(address) or self.clients.setdefault(
                address, signed_in(player)
            )
            base = game.get_absolute_url()
            todo = [base + each for each in plain_routes(urls._game)]
            todo, bearer = [*todo, *also], {}
            if tenure := game.tenures.current().filter(player=player).first():
                todo += [tenure.get_absolute_url() + each for each in plain_routes(urls._seat)]
                todo.append(f"{tenure.get_absolute_url()}talk/?with={tenure.number % 3 + 1}")
                bearer = {"Authorization": f"Bearer {tokens.for_seat(tenure)}"}
            seen = set()
            while todo:
                path = todo.pop()
                # These are slow, and the same all through a game.
                if path in seen or (stage != "over" and re.search("^/players/|/settings/", path)):
                    continue
                seen.add(path)
                if not self.is_page(client, path):
                    continue
                response = client.get(path, headers=bearer if path.startswith("/api/") else {})
                assert response.status_code < 500
                text = response.getvalue().decode() + str(response.headers)
                if response.status_code == 200:
                    name = "whisper" if "?with" in path else response.resolver_match.url_name
                    self.read.add((stage, name))
                self.found |= {(stage, address, path, it) for it in addresses_in(text) - {address}}
                links = [*re.findall(r'href="(/[^"]*)"', text), response.get("Location", "")]
                paths = [urlsplit(html.unescape(each)).path for each in links]
                todo += [each for each in paths if each.startswith((base, "/players/"))]


def test_no_page_or_mail_of_a_public_game_and_its_rematch_shows_anothers_address(post, clock):
    crawl = Crawl()
    ann, cy = signin.player_for(ANN), signin.player_for(CY)
    signin.confirm(ann, "Ann")
    game = lobby.create(
        ann, Game(name="Open table", turn_time=DAY, is_listed=True, has_whispers=True)
    )
    lobby.invite(game, ann, [Addressee("", BO)])
    post.reply(post.one(kind="invite"), "join")
    lobby.join(game, cy)
    crawl("lobby", game, ANN, BO, CY, also=["/games/", "/games/open/"])
    post.new()

    lobby.start(game, ann)
    table = Table.__new__(Table)
    table.pk = game.pk
    post.new()
    leave_to(game.tenures.get(player=cy), Addressee("", DI))
    talk.say(game.tenures.get(player=ann), "Ahoy, @bo and @di")
    table.play()
    clock.advance(hours=20)
    calls.call(game.tenures.get(player=ann), timezone.now() + DAY)
    crawl("playing", game, *EVERYONE)
    table.play_until()
    post.new()
    crawl("over", game, *EVERYONE, also=["/", *(f"/api/v1/seat{each}" for each in API)])
    first_game = len(django_mail.outbox)

    sequel = rematch(game.tenures.get(player__email=DI))
    clubs.do("invite", sequel.club, Player.objects.get(email=DI), CY)
    invitations = post.new(kind="invite")
    assert sorted(each.to[0] for each in invitations) == [ANN, BO, CY]
    invitations.sort(key=lambda each: each.to)
    post.reply(invitations[0], "join\nclub\nstandings")
    crawl("rematch", sequel, *EVERYONE, also=["/games/", "/games/open/"])
    post.reply(invitations[1], "join")
    post.new()
    assert sequel.tenures.count() == 3
    post.reply(invitations[2], "join")
    seats.leave(sequel.tenures.get(player__email=BO))
    for act, text in (("end-season", ""), ("keeper", "di"), ("rematch", "Friday")):
        clubs.do(act, sequel.club, ann, text)
    post.new()
    crawl("sequel", sequel, *EVERYONE, also=["/account/", "/account/data.json"])

    assert crawl.read >= {
        *(("playing", each) for each in ("seat", "seat_more", "seat_talk", "log")),
        *(("playing", each) for each in ("seat_boards", "seat_call", "seat_calendar", "whisper")),
        *(("over", each) for each in ("replay", "export", "profile", "unmask")),
        *(
            ("rematch", "game"),
            ("sequel", "seat"),
            ("sequel", "club"),
            ("rematch", "club"),
            ("sequel", "download_data"),
        ),
    }
    on_pages = {(stage, reader, whose) for stage, reader, _path, whose in crawl.found}
    assert ("lobby", ANN, BO) in on_pages
    # Bo's download holds his mail, and so his invitation.
    allowed = {(ANN, game.get_absolute_url(), BO), (BO, "/account/data.json", ANN)}
    allowed.add((CY, "/account/data.json", DI))  # Cy typed it, and was told what came of that.
    assert {each[1:] for each in crawl.found} == allowed
    in_mail = [
        (number < first_game, kind_of(mail), mail.to[0], whose)
        for number, mail in enumerate(django_mail.outbox)
        for whose in addresses_in(whole(mail)) - set(mail.to)
    ]
    assert in_mail == [(True, "invite", BO, ANN), (True, "notice", CY, DI)]


def test_the_host_is_told_that_an_invitation_shows_their_address(db):
    ann = signin.player_for(ANN)
    signin.confirm(ann, "Ann")
    game = lobby.create(ann, Game(name="Crew"))
    for path in ("/games/new/", game.get_absolute_url()):
        assert "An invitation shows your email address" in words(signed_in(ann).get(path))


def test_a_host_sees_the_address_that_they_typed_and_not_a_later_one(db):
    ann = signin.player_for(ANN)
    signin.confirm(ann, "Ann")
    game = lobby.create(ann, Game(name="Crew"))
    lobby.invite(game, ann, [Addressee("Bo", BO)])
    Player.objects.filter(email=BO).update(email=CY)
    assert addresses_in(markup(signed_in(ann).get(game.get_absolute_url()))) - {ANN} == {BO}


def test_a_rematch_that_meets_a_limit_names_no_address(moderator, clock):
    table = Table(people=2)
    moderation.end(table.game, moderator, "Enough")
    for _ in range(rate_limits.INVITATIONS_PER_INVITEE.most):
        rate_limits.invitations(None, ["bo@example.org"])
    with pytest.raises(rate_limits.OverLimit, match=r"^Bo has had too many"):
        rematch(table.tenure(1))

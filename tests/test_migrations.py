"""Rows as earlier releases wrote them, carried to today's shapes."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.models import Club, Mail, Order, Outbox, Player
from games.models.mail import Question
from games.notices import topics
from games.selectors.offers import read_backs
from games.services.seating.lobby import join


def migrate(name=None):
    executor = MigrationExecutor(connection)
    nodes = [("games", name)] if name else executor.loader.graph.leaf_nodes()
    return executor.migrate(nodes).apps


@pytest.mark.django_db(transaction=True)
def test_old_mail_habits_become_levels_and_queued_notices_keep_their_meaning():
    morning, old = timezone.now(), migrate("0026_returned_mail_and_folders")
    try:
        players = old.get_model("games", "Player").objects
        habits = {"mail_level": "needed", "keeps_old_mail": True}
        ann = players.create(email="a@example.org", **habits)
        players.create(email="b@example.org", digest_at=morning, **habits)
        for topic, data in [
            ("notice", {"text": "Hello, {who}.", "values": {"who": "{Cy}"}}),
            ("notice", {"text": "{successor} has taken your seat", "values": {"successor": "Bo"}}),
            ("paused", {"act": 7}),
        ]:
            old.get_model("games", "Outbox").objects.create(topic=topic, data=data, player=ann)
    finally:
        migrate()
    levels = Player.objects.order_by("email").values_list("mail_level", "gazette_at")
    assert list(levels) == [("needed", None), ("daily", morning)]
    assert [topics.load(row.topic, row.data) for row in Outbox.objects.order_by("pk")] == [
        topics.Plain("Hello, {Cy}."),
        topics.SeatLost("Bo"),
        topics.Paused(entry=7),
    ]


@pytest.mark.django_db(transaction=True)
def test_sent_mails_keep_their_offers_and_queued_turns_their_promise():
    old = migrate("0030_claims_without_a_lease")
    try:

        def create(model, **fields):
            return old.get_model("games", model).objects.create(**fields)

        ann, game = create("Player", email="a@example.org"), create("Game")
        for number, is_early in ((1, False), (2, True)):
            seat = create("Seat", game=game, number=number)
            place = {"game": game, "tenure": create("Tenure", game=game, seat=seat)}
            create("Order", kind="queue", text="queue attack", is_early=is_early, **place)
        sent = {"player": ann, "version": 4, **place}
        offered = ["mutiny", "?look", "atlantis", "always vote skull", "cancel queue"]
        ask = {"choice_key": "early", "offered": offered, "votes_ahead": ["mutiny"]}
        create("Mail", reply_token="a", kind="ahead", **ask, **sent)
        ask = {"choice_key": "vote", "offered": ["abstain"], "decision": 9, "choices": ["card"]}
        vote = create("Mail", reply_token="b", kind="turn", whisperers=[1], **ask, **sent)
        readings = [{"number": 3, "words": "abstain.", "plan": {"move": "abstain"}}]
        read_back = create("ReadBack", answered=vote, player=ann, key="yes", readings=readings)
        create("Mail", reply_token="c", read_back=read_back, ahead_version=2, **sent)
    finally:
        migrate()
    assert [each.needs_post for each in Order.objects.all()] == [True, False]
    early, vote, confirm = Mail.objects.order_by("pk")
    assert early.question == Question(None, [], 4, ["mutiny"], [])
    assert vote.question == Question(9, ["card"], None, [], [1]) and confirm.question.ahead == 2
    assert (early.buttons.key, early.buttons.version, early.offered) == ("early", 4, offered)
    kinds = [early.buttons.choice(number)["kind"] for number in range(1, 6)]
    assert kinds == ["early_choice", "early_choice", "move", "order", "withdrawal"]
    assert (vote.buttons.decision, vote.buttons.choice(1)["kind"]) == (9, "move")
    assert not confirm.buttons and confirm.read_back == read_backs().get(key="yes", mail=vote)
    assert confirm.read_back.choice(3) == readings[0] | {"kind": "reading"}


@pytest.mark.django_db(transaction=True)
def test_a_chain_of_rematches_becomes_a_club_whose_open_rematch_goes_on():
    old, now = migrate("0037_playing_live"), timezone.now()
    try:
        players, games = (old.get_model("games", each).objects for each in ("Player", "Game"))
        ann, bo, cy = (players.create(email=f"{name}@example.org") for name in ("ann", "bo", "cy"))
        last = None
        for name, host, seated in (("Crew", ann, [ann, bo, cy]), ("Crew (2)", bo, [ann, bo, None])):
            last = games.create(
                name=name, host=host, rematch_of=last, started_at=now, status="finished"
            )
            for number, player in enumerate(seated, 1):
                seat, called = last.seats.create(number=number), player.email if player else "Gull"
                last.tenures.create(seat=seat, player=player, name=called, is_bot=not player)
        lobby = games.create(name="Crew (3)", host=bo, rematch_of=last, bots=1)
        lobby.invitations.create(player=bo, name="Bo", status="joined")
        lobby.invitations.create(player=ann, name="Ann")
        games.create(name="Alone", host=cy, started_at=now, status="finished")
    finally:
        migrate()
    club = Club.objects.get()
    assert (club.name, club.keeper_id, club.games.count()) == ("Crew", ann.pk, 3)
    assert list(club.members.values_list("name", "status")) == [
        ("Ann", "joined"),
        ("Bo", "joined"),
        ("cy", "left"),
    ]
    join(club.call, club.keeper)
    assert sorted(club.games.last().tenures.values_list("is_bot", flat=True)) == [
        False,
        False,
        True,
    ]

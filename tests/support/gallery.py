"""One mail of every kind, and of every kind of decision, for the first seat that gets it."""

import base64

from django.core import mail as django_mail
from django.db import transaction
from django.utils import timezone

from games.common.addresses import Addressee
from games.models import Game, Player
from games.notices import topics
from games.replies import clubs
from games.services import outbox
from games.services.accounts import preferences, signin
from games.services.clubs.calls import rematch
from games.services.locks import locked
from games.services.play import calls, orders, talk
from games.services.seating import host, lobby, lobby_talk, note, substitutes
from tests.support.clubs import finish
from tests.support.decisions import SETUPS, reach
from tests.support.endings import play_with_votes
from tests.support.lobbies import person
from tests.support.post import html_of
from tests.support.tables import DAY, NAMES, Table


def with_pictures(mail):
    """Its HTML, as a browser can show it."""
    html = html_of(mail)
    pictures = [part for part in mail.message().walk() if part["Content-ID"]]
    for part in pictures:
        data = base64.b64encode(part.get_payload(decode=True)).decode()
        html = html.replace(
            "cid:" + part["Content-ID"].strip("<>"), f"data:image/png;base64,{data}"
        )
    return html


def _to(seat):
    return NAMES[seat - 1].lower()


def _asked(kind):
    def story(table, post, clock):
        return post.last(_to(reach(table, kind)), "turn")

    return story


def _turn(table, post):
    table.lay(row="pistol spanish-armada")
    return post.last("ann", "turn")


def _answer(text):
    def story(table, post, clock):
        post.reply(_turn(table, post), text)
        return post.last("ann")

    return story


def _reminder(table, post, clock):
    _turn(table, post)
    clock.advance(DAY * 0.8)
    return post.last("ann", "reminder")


def _mention(table, post, clock):
    talk.say(table.tenure(1), "@Cy you and I both know that slot 2 is safe. " * 8)
    clock.advance(minutes=30)
    return post.last("cy", "chat")


def _whisper(table, post, clock):
    Game.objects.update(has_whispers=True)
    talk.say(table.tenure(1), "Slot 2 is safe, but let Bo think that it is not.", to=3)
    clock.advance(minutes=30)
    return post.last("cy", "chat")


def _digest(table, post, clock):
    preferences.set_gazette(table.player(5), True)
    table.lay().play(1, "maroon 2")
    clock.advance(DAY * 0.9)
    clock.advance(minutes=1)
    return post.last("ed", "notice")


def _gazette(table, post, clock):
    preferences.set_gazette(table.player(5), True)
    table.lay(turn=5).play(5, "look 1 2")
    table.play(1, "look 3 4")
    table.play(2, "mutiny")
    for seat, words in ((1, "After all I did for you?"), (3, "Sorry, captain.")):
        clock.jump(seconds=5)
        talk.say(table.tenure(seat), words)
    clock.jump(seconds=5)
    for seat in (2, 3):
        table.play(seat, f"vote {table.view(seat).hand[0]}")
    table.play(3, "look 2 5")
    return _in_the_morning(table, post, clock)


def _gazette_for_all(table, post, clock):
    other = Table(name="Sunday crew")
    post.new()
    preferences.set_gazette(table.player(5), True)
    preferences.change(table.player(5), one_gazette=True)
    table.lay().play(1, "look 1 2")
    other.lay().play(1, "maroon 3")
    return _in_the_morning(table, post, clock)


def _in_the_morning(table, post, clock):
    clock.advance(table.player(5).gazette_at - timezone.now())
    clock.advance(minutes=1)
    return post.last("ed", "notice")


def _alert(table, post, clock):
    preferences.set_level(table.player(1), "daily")
    table.lay().play(1, "look 1 2")
    post.new()
    table.play(2, "mutiny")
    clock.advance(minutes=2)
    return post.last("ann", "notice")


def _talk(table, post, clock):
    preferences.set_level(table.player(3), "daily")
    talk.say(table.tenure(1), "Whoever moved that chest has some explaining to do.")
    talk.say(table.tenure(2), "It slipped.")
    clock.advance(hours=4)
    return post.last("cy", "chat")


def _order_news(table, post, clock):
    table.lay()
    orders.give(table.tenure(2), "queue look 1 2")
    table.play(1, "look 3 4")
    clock.advance(minutes=30)
    return post.last("bo", "receipt")


def ask_ahead(table, seat):
    with locked(table.game.pk) as game:
        outbox.tell(topics.Ahead(), game, seat=table.tenure(seat))


def _ahead(table, post, clock):
    table.lay().play(1, "look 3 4")
    ask_ahead(table, 3)
    clock.advance(minutes=30)
    return post.last("cy", "ahead")


def _ahead_again(table, post, clock):
    table.lay(row="pistol albatross")
    orders.give(table.tenure(3), "queue reveal 2")
    table.play(1, "reveal 2")
    ask_ahead(table, 3)
    clock.advance(minutes=30)
    return post.last("cy", "ahead")


def _chosen_early(table, post, clock):
    post.reply(_ahead(table, post, clock), "reveal 2")
    return post.last("cy", "receipt")


def _score_changed(table, post, clock):
    table.lay(row="stormy-seas")
    orders.give(table.tenure(4), "queue attack")
    table.play(1, "reveal 1")
    clock.advance(minutes=3)
    return post.last("di")


def _vote_ahead(table, post, clock):
    table.lay()
    post.new()
    outbox.tell(topics.VoteAhead(["attack", "mutiny"]), seat=table.tenure(3))
    return post.last("cy", "notice")


def _paused(table, post, clock):
    host.pause(table.game, table.player(1))
    return post.last("cy")


def _called(ahead):
    def story(table, post, clock):
        calls.call(table.tenure(1), ahead and timezone.now() + ahead)
        return post.last("cy")

    return story


def _result(table, post, clock):
    _turn(table, post)
    table.play(1, "reveal 2")
    return post.last("bo", "result")


def _unmasking(table, post, clock):
    for seat in range(1, 6):
        talk.say(table.tenure(seat), claim="i-am british")
    play_with_votes(table, 4)
    return post.last("bo", "result")


def _invitation(table, post, clock):
    ann = table.player(1)
    signin.confirm(ann, "Ann")
    game = lobby.create(ann, Game(name="Sunday crew", turn_time=DAY))
    note.write(game, ann, ("일요일마다 모이던 우리, 이번에는 메일로 한 판 합시다! " * 10)[:280])
    lobby.invite(game, ann, [Addressee("Bo", "bo@example.org")])
    return post.last("bo", "invite")


def _seat_offer(table, post, clock):
    substitutes.offer_own_seat(table.tenure(1), Addressee("Zed", "zed@example.org"))
    return post.last("zed", "invite")


def _lobby_talk(table, post, clock):
    _invitation(table, post, clock)
    game = Game.objects.get(name="Sunday crew")
    Player.objects.update(mail_level=Player.Level.DAILY)
    lobby.join(game, table.player(2))
    lobby_talk.say(game, table.player(1), "Welcome aboard! We start when Cy is in. " * 8)
    clock.advance(minutes=3)
    return post.last("bo", "chat")


def _signin(table, post, clock):
    signin.request_signin("bo@example.org")
    return post.last("bo", "signin")


def _of_a_club(*acts, to, kind=None):
    def story(table, post, clock):
        club = rematch(finish(table).tenure(1), timezone.now() + DAY).club
        for act, text in acts:
            for name in ("ann", "bo") if act == "join" else ("ann",):
                clubs.do(act, club, person(name), text)
        if kind == "notice" and not acts:
            clock.advance(DAY)
        return post.last(to, kind)

    return story


STORIES = {
    "start": lambda table, post, clock: post.last("cy"),
    "first-chest": lambda table, post, clock: post.last("ann"),
    **{kind: _asked(kind) for kind in SETUPS},
    "receipt": _answer("look 1 2"),
    "receipt-and-turn": _answer("attack"),
    "refusal": _answer("mutiny"),
    "confirm": _answer("reveal 1 i guess"),
    "answer": _answer("what does a first mate do?"),
    "reminder": _reminder,
    "mention": _mention,
    "digest": _digest,
    "gazette": _gazette,
    "gazette-for-all": _gazette_for_all,
    "alert": _alert,
    "talk": _talk,
    "order-news": _order_news,
    "ahead": _ahead,
    "ahead-again": _ahead_again,
    "chosen-early": _chosen_early,
    "score-changed": _score_changed,
    "whisper": _whisper,
    "vote-ahead": _vote_ahead,
    "first-vote": _answer("attack with the water, chest to the British"),
    "paused": _paused,
    "called-now": _called(None),
    "called-later": _called(DAY),
    "result": _result,
    "unmasking": _unmasking,
    "invitation": _invitation,
    "club-call": _of_a_club(to="bo", kind="invite"),
    "club-invitation": _of_a_club(("invite", "jo@example.org"), to="jo"),
    "too-few": _of_a_club(to="ann", kind="notice"),
    "season": _of_a_club(("join", ""), ("end-season", ""), to="bo", kind="notice"),
    "seat-offer": _seat_offer,
    "lobby-talk": _lobby_talk,
    "sign-in": _signin,
}


def gallery(post, clock, language, only=STORIES):
    """Each story begins at a fresh table, whose opening mails have gone."""
    table = Table()
    Player.objects.update(language=language)
    opening, began = post.new(), timezone.now()
    for name in only:
        clock.traveller.move_to(began)
        with transaction.atomic():
            old = [] if name in ("start", "first-chest") else [*django_mail.outbox]
            mail = STORIES[name](table, post, clock)
            assert mail not in old and (old or mail in opening), name
            yield name, mail
            transaction.set_rollback(True)

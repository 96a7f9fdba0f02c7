"""Each form of the site, filled in. To add one, write a function that opens it, and mark it `@row`.

A row's function gets a `Scene` and arranges it. It returns `opens(browser, address, ...)`.
"""

from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial

from django.contrib.auth.models import Group
from django.test import Client
from django.urls import reverse

from games.common.addresses import Addressee
from games.models import Game, LobbyMessage, Message, Tenure, Token
from games.replies import clubs
from games.selectors.offers import read_backs
from games.services import tokens
from games.services.accounts import signin
from games.services.moderation import addresses, people, reports
from games.services.moderation import games as moderation
from games.services.play import orders, presence, talk
from games.services.seating import host, lobby, lobby_talk, seats, substitutes
from tests.support.clubs import club_of
from tests.support.lobbies import gathering, person
from tests.support.order_links import link_in
from tests.support.pages import seated, signed_in
from tests.support.tables import Table

ROWS = []
CANNON = "always vote cannon torch water"
WEBHOOK = "https://discord.com/api/webhooks/12/a-b_c"  # It is stored, and never posted to.


@dataclass
class Row:
    name: str
    arrange: object
    route: str
    template: str  # Where its <form> is written. Empty for a further use of a form with a row.
    stores: bool  # False if it changes at most a cookie.
    adds: bool  # True if the same from a second page is rightly a second act.


def row(route, template="", *, stores=True, adds=False, name=""):
    def register(arrange):
        ROWS.append(Row(name or arrange.__name__, arrange, route, template, stores, adds))

    return register


@dataclass
class Opening:
    browser: Client
    address: str
    to: str | None
    having: str | None
    typed: dict
    after: dict | None = None  # For a form that another post leads to.


def opens(browser, address, /, to=None, having=None, **typed):
    """The form on that page whose action ends with `to`, and that has the field `having`."""
    return Opening(browser, address, to, having, typed)


class Scene:
    def __init__(self, post):
        self.post = post

    @cached_property
    def table(self):
        """It is the turn of Ann, who hosts, and captains Bo and Cy."""
        return Table(has_whispers=True, asks_early=True).lay(holds={3: "atlantis"})

    @cached_property
    def turn_mail(self):
        return self.table and self.post.last("ann", "turn")

    @cached_property
    def lobby(self):
        return gathering("Come along")

    @cached_property
    def ann(self):
        ann = signin.player_for("ann@example.org")
        signin.confirm(ann, "Ann")
        return ann

    @cached_property
    def moderator(self):
        return people.appoint("mo@example.org", admin=True)

    def seat(self, number, page="", /, *args, **typed):
        browser = seated(self.table, number)
        return opens(browser, browser.here + page, *args, **typed)

    def in_lobby(self, name, /, *args, **typed):
        address = self.lobby.get_absolute_url()
        return opens(signed_in(person(name)), address, *args, **typed)

    def account(self, address, /, *args, **typed):
        return opens(signed_in(self.ann), address, *args, **typed)

    def admin(self, route, /, *args, **typed):
        return opens(signed_in(self.moderator), reverse(route, args=args), **typed)

    def key(self, kind):
        return Token.objects.filter(kind=kind).last().key


# Accounts


@row("practice", "home.html", adds=True)
def practise(s):
    return opens(Client(), "/", "practice/")


@row("practice", "home.html", adds=True)
def practise_with_options(s):
    return opens(Client(), "/", "practice/", "players", players=3)


@row("language", "partials/language.html")
def language(s):
    return s.account("/games/", "language/", language="ko")


@row("seat_language")
def seat_language(s):
    return s.seat(1, "more/", "language/", language="ko")


@row("game_language")
def game_language(s):
    return s.in_lobby("bo", "language/", language="ko")


@row("signin", "account/signin.html", adds=True)
def ask_to_sign_in(s):
    return opens(Client(), "/signin/", address="zed@example.org")


@row("signin_confirm", "account/confirm.html")
def sign_in(s):
    signin.request_signin("zed@example.org")
    return opens(Client(), f"/signin/{s.key('signin')}/")


@row("signout", "account/account.html")
def sign_out(s):
    return s.account("/account/", "signout/")


@row("signout", "admin/base_site.html")
def sign_out_of_the_admin(s):
    return s.admin("admin:index", to="signout/")


@row("other_link", "account/other_link.html")
def open_anothers_link(s):
    return s.account(f"/play/{s.table.token(2)}/")


@row("account", "account/account.html")
def save_the_account(s):
    return s.account("/account/", name="Anne")


@row("api_token", "account/account.html", adds=True)
def make_a_token(s):
    return s.account("/account/", "token/")


@row("change_address", "account/address.html", adds=True)
def ask_for_a_new_address(s):
    return s.account("/account/address/", address="anne@example.org")


@row("confirm_address", "account/confirm_address.html")
def confirm_a_new_address(s):
    addresses.ask(s.ann, "anne@example.org")
    return s.account(f"/address/{s.key(Token.Kind.ADDRESS)}/")


@row("delete_account", "account/delete.html")
def delete_the_account(s):
    return s.account("/account/delete/")


def _mail_setting(wish, s):
    return opens(Client(), f"/mail/{tokens.for_opting_out(s.ann)}/", wish=wish)


for _wish in ("stop", "everything", "never-invite"):
    row("unsubscribe", "account/unsubscribe.html", name=_wish)(partial(_mail_setting, _wish))


@row("app", "push/start.html", stores=False)
def paste_a_link(s):
    return opens(Client(), "/app/", link=f"/play/{s.table.token(1)}/")


# Lobbies


@row("new_game", "lobby/new.html", adds=True)
def host_a_game(s):
    return s.account("/games/new/", name="Sunday crew", invitees="bo@example.org")


@row("join", "lobby/lobby.html")
def join(s):
    return s.in_lobby("cy", "join/", time_zone="UTC")


@row("join", adds=True)
def join_as_a_stranger(s):
    address = f"/join/{tokens.for_joining(s.lobby)}/"
    return opens(Client(), address, "join/", name="Zed", address="zed@example.org")


@row("decline", "lobby/lobby.html")
def give_up_a_seat(s):
    return s.in_lobby("bo", "decline/")


@row("lobby_say", "lobby/talk.html")
def say_in_the_lobby(s):
    return s.in_lobby("bo", "say/", text="Ahoy")


@row("lobby_mute", "lobby/talk.html")
def mute_in_the_lobby(s):
    return s.in_lobby("bo", "mute/", mute=s.lobby.invitations.get(name="Ann").pk)


@row("lobby_report", "lobby/talk.html")
def report_in_the_lobby(s):
    return s.in_lobby("bo", "report/", text="Ann is rude")


@row("invite", "lobby/hosting.html")
def invite(s):
    return s.in_lobby("ann", "invite/", invitees="di@example.org")


@row("resend_invitation", "lobby/hosting.html")
def send_again(s):
    return s.in_lobby("ann", "resend/")


@row("resend_invitation", "lobby/hosting.html")
def invite_again(s):
    lobby.remove(s.lobby.invitations.get(name="Cy"), s.lobby.host)
    return s.in_lobby("ann", "resend/", "back")


@row("remove_invitation", "lobby/hosting.html")
def remove(s):
    return s.in_lobby("ann", "remove/")


@row("lobby_note", "lobby/hosting.html")
def write_the_note(s):
    return s.in_lobby("ann", "note/", note="Bring rum")


@row("lobby_group_chat", "partials/group_chat_form.html")
def group_chat_in_the_lobby(s):
    return s.in_lobby("ann", "group-chat/", webhook=WEBHOOK)


@row("lobby_bots", "lobby/hosting.html")
def add_a_bot(s):
    return s.in_lobby("ann", "bots/", bots=1)


@row("start", "lobby/hosting.html")
def start(s):
    return s.in_lobby("ann", "start/")


@row("cancel", "lobby/hosting.html")
def call_off(s):
    return s.in_lobby("ann", "cancel/")


# Playing


@row("seat_review", "table/decision.html", stores=False)
def review(s):
    return s.seat(1, "", "review/", verb="attack")


@row("seat_move", "table/confirm.html")
def confirm_an_action(s):
    opening = s.seat(1, "review/", "move/")
    opening.after = {"verb": "attack", "decision": s.table.decision.number}
    return opening


@row("seat_move", "table/decision.html")
def answer(s):
    s.table.play(1, "attack")
    return s.seat(2, "", "move/", move=s.table.moves(2)[0])


@row("seat_move", "table/seat.html")
def cross_with_atlantis(s):
    return s.seat(3, "", "move/", move="atlantis")


@row("offer", "table/offer.html")
def play_a_mails_choice(s):
    return opens(Client(), link_in(s.turn_mail, "attack"))


@row("confirm", "table/read_back.html")
def confirm_a_read_back(s):
    s.post.reply(s.turn_mail, "atack")
    return opens(Client(), f"/yes/{read_backs().get().key}/", reading=1)


@row("seat_lessons", "table/seat.html", stores=False)
def take_a_lesson(s):
    browser = Client()
    return opens(browser, browser.post("/practice/").url, "lessons/", lessons="you")


@row("seat_lessons", stores=False)
def stop_the_tips(s):
    browser = Client()
    return opens(browser, browser.post("/practice/").url, "lessons/", lessons="all")


@row("open_seat", "table/open_seat.html", adds=True)
def ask_for_a_seats_link(s):
    return opens(Client(), s.table.tenure(1).get_absolute_url() + "door/")


@row("seat_rematch", "table/result.html")
def rematch(s):
    s.table.lay(row="spanish-armada").play(1, "reveal 1")
    return s.seat(1, "", "rematch/")


@row("seat_rematch", "table/result.html")
def rematch_on_a_day(s):
    s.table.lay(row="spanish-armada").play(1, "reveal 1")
    return s.seat(1, "", "rematch/", "text", text="2027-01-08T19:00")


# Clubs


def on_the_clubs_page(name, act, /, *before, **typed):
    """After those acts of Ann's, who keeps it."""
    club = club_of(4)
    for each in before:
        clubs.do(each[0], club, person("ann"), each[1])
    return opens(signed_in(person(name)), club.get_absolute_url(), None, ("act", act), **typed)


for act, name, before, typed in [
    ("rematch", "bo", [], {"text": "2027-01-08T19:00"}),
    ("join", "bo", [("rematch", "Friday")], {"act": "join"}),
    ("remove", "ann", [], {"act": "remove"}),
    ("invite", "bo", [], {"text": "jo@example.org"}),
    ("sit-out", "bo", [], {"text": "2027-02-01"}),
    ("leave", "bo", [], {"act": "leave"}),
    ("every", "ann", [], {"text": "3"}),
    ("chat", "ann", [], {"text": WEBHOOK}),
    ("end-season", "ann", [], {"act": "end-season"}),
]:
    row("club", "club/club.html", name=f"club_{act}")(
        lambda s, given=(name, act, *before), typed=typed: on_the_clubs_page(*given, **typed)
    )


@row("club", "club/outside.html")
def join_a_club(s):
    return on_the_clubs_page("jo", "join", ("invite", "jo@example.org"), act="join")


@row("club", "club/club.html")
def take_a_seat_in_a_clubs_game(s):
    club = club_of(3, is_playing=True)
    clubs.do("invite", club, person("ann"), "jo@example.org")
    clubs.do("join", club, person("jo"), "")
    seats.leave(person("bo").tenures.last())
    return opens(
        signed_in(person("jo")),
        club.get_absolute_url(),
        None,
        ("act", "take-seat"),
        act="take-seat",
    )


# Orders


@row("seat_orders", "table/orders.html")
def queue_a_turn(s):
    return s.seat(2, "orders/", having="action", action="look 1 2")


@row("seat_orders", "table/orders.html")
def give_a_standing_order(s):
    return s.seat(2, "orders/", having="order", order=CANNON)


@row("seat_orders", "table/orders.html")
def withdraw_an_order(s):
    orders.give(s.table.tenure(2), "queue look 1 2")
    return s.seat(2, "orders/", having="withdraw", withdraw="queue")


@row("seat_orders", "table/same_again.html")
def the_same_next_time(s):
    s.table.play(1, "attack")
    s.table.play(2)
    return s.seat(2, "", "orders/", order=CANNON)


@row("seat_orders", "table/next_turn.html")
def drop_an_early_choice(s):
    orders.give(s.table.tenure(2), "queue look 1 2")
    return s.seat(2, "", "orders/", "withdraw", withdraw="queue")


@row("seat_fallback", "table/next_turn.html")
def add_a_fallback(s):
    orders.give(s.table.tenure(2), "queue reveal 1")
    return s.seat(2, "", "fallback/", fallback="look 1 2")


@row("offer")
def give_an_order_from_a_mail(s):
    s.table = Table().lay(hands={1: "cannon-french-wheel"})
    s.post.reply(s.turn_mail, "attack then vote cannon")
    return opens(Client(), link_in(s.post.last("ann", "receipt"), "always vote cannon"))


# Talk and memory


@row("seat_say", "table/talk.html")
def say(s):
    return s.seat(1, "talk/", "say/", "text", text="Ahoy")


@row("seat_say", "table/story.html")
def say_under_the_board(s):
    return s.seat(1, "", "say/", "from_table", text="Ahoy")


@row("seat_say", adds=True)
def whisper(s):
    return s.seat(1, "talk/?with=2", "say/", "to", text="Psst")


@row("seat_say")
def claim(s):
    return s.seat(1, "talk/", "say/", "claim", claim="trust 3")


@row("seat_say")
def ask_a_bot(s):
    s.table = Table(people=3, bots=2)
    bot = s.table.game.tenures.filter(is_bot=True).first()
    return s.seat(1, "talk/", "say/", "claim", text=f"@{bot.name} What did you see?")


@row("seat_report_whisper", "table/talk.html")
def report_a_whisper(s):
    talk.say(s.table.tenure(2), "Psst", to=1)
    return s.seat(1, "talk/?with=2", "report/", whisper=Message.objects.get().pk)


@row("seat_mute", "table/talk.html")
def mute(s):
    return s.seat(1, "talk/", "mute/", mute=s.table.tenure(2).pk)


@row("hide_secrets", "table/hide_secrets.html", stores=False)
def hide_secrets(s):
    return s.seat(1, "more/", "hide-secrets/", veil="on")


@row("seat_memory", "table/memory.html")
def save_notes(s):
    return s.seat(1, "memory/", notes="Bo lies")


# Playing live


@row("seat_call", "table/call.html", adds=True)
def call_now(s):
    return s.seat(1, "call/", now="")


@row("seat_call", adds=True)
def call_for_a_time(s):
    return s.seat(1, "call/", at="2027-01-05T20:00")


# A seat's upkeep


@row("seat_away", "table/more.html")
def go_away(s):
    return s.seat(2, "more/", "away/", back_on="2027-01-09")


@row("seat_back", "table/seat.html")
def come_back(s):
    presence.go_away(s.table.tenure(2), date(2027, 1, 9), stop_clock=False)
    return s.seat(2, "", "back/")


@row("seat_back", "table/seat.html")
def call_off_an_absence(s):
    days = date(2027, 1, 7), date(2027, 1, 9)
    presence.go_away(s.table.tenure(2), days[1], stop_clock=False, leaves_on=days[0])
    return s.seat(2, "", "back/")


@row("seat_back", "table/more.html")
def come_back_from_more(s):
    presence.go_away(s.table.tenure(2), date(2027, 1, 9), stop_clock=False)
    return s.seat(2, "more/", "back/")


@row("seat_steer", "table/more.html")
def extend(s):
    return s.seat(1, "more/", "steer/", extend="")


@row("seat_steer")
def pause(s):
    return s.seat(1, "more/", "steer/", pause="")


@row("seat_steer")
def replace(s):
    Tenure.objects.filter(pk=s.table.tenure(2).pk).update(missed=2)
    return s.seat(1, "more/", "steer/", replace=2)


@row("seat_steer", "table/seat.html")
def resume(s):
    host.pause(s.table.game, s.table.player(1))
    return s.seat(1, "", "steer/", resume="")


@row("seat_group_chat")
def group_chat_at_the_table(s):
    return s.seat(1, "more/", "group-chat/", webhook=WEBHOOK)


@row("seat_report", "table/more.html")
def report(s):
    return s.seat(1, "more/", "report/", text="Bo is rude")


@row("seat_settings", "account/seat_settings.html")
def save_a_seats_settings(s):
    return s.seat(1, "settings/", time_zone="Asia/Seoul")


@row("seat_zone", "table/zone.html")
def name_a_zone(s):
    Game.objects.filter(pk=s.table.pk).update(clock=Game.Clock.WAKING)
    return s.seat(1, "", "zone/", time_zone="Asia/Seoul")


@row("seat_close", "table/this_browser.html", stores=False)
def close_a_seat(s):
    return s.seat(1, "more/", "close/")


@row("leave", "account/leave.html")
def leave(s):
    return s.seat(2, "leave/")


@row("leave")
def offer_the_seat(s):
    return s.seat(2, "leave/", substitute="Zed zed@example.org")


def _offered(s):
    offer = substitutes.offer_own_seat(s.table.tenure(2), Addressee("Zed", "zed@example.org"))
    return f"/offer/{tokens.for_invitation(s.table.game, offer.player)}/"


@row("leave", "account/leave.html")
def withdraw_the_offer(s):
    _offered(s)
    return s.seat(2, "leave/", having="withdraw", withdraw="")


@row("seat_offer", "lobby/offer.html")
def accept_a_seat(s):
    return opens(Client(), _offered(s), having="name", time_zone="UTC")


@row("seat_offer")
def decline_a_seat(s):
    return opens(Client(), _offered(s), having="name", decline="")


# The admin. An action's function gives the row that it is done to, or is None for the whole site.


def action(model, name, template="", **typed):
    def register(subject):
        route = f"admin:games_{model}_{'action' if subject else 'site_action'}"

        def arrange(s):
            ids = [subject(s).pk] if subject else []
            return s.admin(route, *ids, name, reason="Asked to", **typed)

        row(route, template, name=f"{model}:{name}{'' if subject else ':site'}")(arrange)

    return register


def _game(s):
    return s.table


def _bo(s):
    return s.table.player(2)


def _message(s):
    talk.say(s.table.tenure(2), "Rude words")
    return Message.objects.get()


def _lobby_message(s):
    lobby_talk.say(s.lobby, person("bo"), "Rude words")
    return LobbyMessage.objects.get()


action("game", "pause", "admin/object_action.html")(_game)
action("game", "extend")(_game)
action("game", "time-out", seat=1)(_game)
action("game", "resend", seat=1)(_game)
action("game", "revoke", seat=1)(_game)
action("game", "give-seat", seat=2, substitute="Zed zed@example.org")(_game)
action("game", "make-host", seat=2)(_game)
action("game", "end")(_game)
action("game", "unseal")(_game)
action("game", "remove-note")(lambda s: s.lobby)
action("player", "ban")(_bo)
action("player", "mend-mail")(_bo)
action("player", "readdress", address="bob@example.org")(_bo)
action("player", "ban", address="zed@example.org")(None)
action("player", "close-signups")(None)
action("message", "hide")(_message)
action("lobbymessage", "hide")(_lobby_message)


@action("game", "resume")
def _(s):
    host.pause(s.table.game, s.table.player(1))
    return s.table


@action("game", "replace-absent", seat=2)
def _(s):
    Tenure.objects.filter(pk=s.table.tenure(2).pk).update(missed=2)
    return s.table


@action("game", "bring-back")
def _(s):
    Game.objects.filter(pk=s.table.pk).update(set_aside_at=s.table.game.started_at)
    return s.table


@action("player", "unban")
def _(s):
    people.ban(s.ann.email, s.moderator, "Rude")
    return s.ann


@action("report", "close")
def _(s):
    return reports.file(s.table.game, s.table.player(1), "Bo is rude", None)


@action("message", "unhide")
def _(s):
    moderation.hide(message := _message(s), s.moderator, "Rude")
    return message


@action("lobbymessage", "unhide")
def _(s):
    moderation.hide_in_lobby(message := _lobby_message(s), s.moderator, "Rude")
    return message


@row("admin:games_player_site_action", name="player:open-signups:site")
def _(s):
    people.set_signups(s.moderator, "Spam", closed=True)
    return s.admin("admin:games_player_site_action", "open-signups", reason="Quiet again")


@row("admin:games_player_change")
def grant(s):
    return s.admin("admin:games_player_change", s.ann.pk, is_staff="on")


@row("admin:auth_group_add")
def add_a_group(s):
    return s.admin("admin:auth_group_add", name="Crew")


@row("admin:auth_group_change")
def rename_a_group(s):
    return s.admin("admin:auth_group_change", Group.objects.create(name="Crew").pk, name="Hands")


@row("admin:auth_group_delete")
def delete_a_group(s):
    return s.admin("admin:auth_group_delete", Group.objects.create(name="Crew").pk)

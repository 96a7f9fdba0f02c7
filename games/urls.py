from django.urls import URLPattern, URLResolver, include, path

from games.models import Token
from games.views.account import account, settings, signin
from games.views.lobby import hosting, lobby
from games.views.site import browsing, dev_inbox, health, home
from games.views.table import confirm, manage, memory, moves, orders, page, seats, spectator, talk

_seat = [
    path("", page.seat, name="seat"),
    path("review/", moves.review, name="seat_review"),
    path("move/", moves.move, name="seat_move"),
    path("hint/", moves.hint, name="seat_hint"),
    path("lessons/", moves.stop_lessons, name="seat_lessons"),
    path("say/", talk.say, name="seat_say"),
    path("talk/", talk.archive, name="seat_talk"),
    path("mute/", talk.mute, name="seat_mute"),
    path("memory/", memory.what_you_know, name="seat_memory"),
    path("log/", memory.log, name="seat_log"),
    path("orders/", orders.page, name="seat_orders"),
    path("more/", manage.page, name="seat_more"),
    path("steer/", manage.steer, name="seat_steer"),
    path("report/", manage.report, name="seat_report"),
    path("away/", seats.away, name="seat_away"),
    path("back/", seats.come_back, name="seat_back"),
    path("leave/", seats.leave, name="leave"),
    path("settings/", settings.seat_settings, name="seat_settings"),
    path("language/", settings.seat_language, name="seat_language"),
    path("rematch/", manage.rematch, name="seat_rematch"),
]

_game: list[URLPattern | URLResolver] = [
    path("", spectator.game, name="game"),
    path("seat/<int:number>/", include(_seat)),
    path("pulse/", spectator.pulse, name="pulse"),
    path("log/", spectator.log, name="log"),
    path("replay/", spectator.replay, name="replay"),
    path("export.json", spectator.export, name="export"),
    path("join/", lobby.join, name="join"),
    path("decline/", lobby.decline, name="decline"),
    path("invite/", hosting.invite, name="invite"),
    path("invitations/<int:pk>/resend/", hosting.resend, name="resend_invitation"),
    path("invitations/<int:pk>/remove/", hosting.remove, name="remove_invitation"),
    path("start/", hosting.start, name="start"),
    path("cancel/", hosting.cancel, name="cancel"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("practice/", home.practice, name="practice"),
    path("rules/", browsing.rules, name="rules"),
    path("guide/", browsing.guide, name="guide"),
    path("games/open/", browsing.open_games, name="open_games"),
    path("players/<slug:slug>/", browsing.profile, name="profile"),
    path("games/", home.my_games, name="my_games"),
    path("games/new/", hosting.new_game, name="new_game"),
    path("account/", settings.account, name="account"),
    path("account/token/", account.api_token, name="api_token"),
    path("account/data.json", account.download, name="download_data"),
    path("account/delete/", account.delete, name="delete_account"),
    path("language/", settings.language, name="language"),
    path("signin/", signin.signin, name="signin"),
    path("signin/confirm/", signin.confirm, name="signin_confirm"),
    path("signout/", signin.signout, name="signout"),
    # Links that go out in mail.
    path("signin/<key>/", signin.open_link, name="signin_link"),
    path("play/<key>/", seats.open_link, name="seat_link"),
    path("invite/<key>/", lobby.open_link, {"kind": Token.Kind.INVITATION}, name="invitation_link"),
    path("join/<key>/", lobby.open_link, {"kind": Token.Kind.JOIN}, name="join_link"),
    path("yes/<key>/", confirm.open_link, name="confirm_link"),
    path("confirm/<int:pk>/", confirm.page, name="confirm"),
    path("mail/<key>/", settings.unsubscribe, name="unsubscribe"),
    path("g/<slug:slug>/", include(_game)),
    path("mailbox/", dev_inbox.inbox, name="mailbox"),
    path("mailbox/<int:pk>/", dev_inbox.mail, name="mailbox_mail"),
    path("mailbox/<int:pk>/html/", dev_inbox.mail_html, name="mailbox_html"),
    path("healthz", health.healthz, name="healthz"),
    path("anymail/", include("games.channels.email.webhooks")),
    path("api/v1/", include("games.api.urls")),
]

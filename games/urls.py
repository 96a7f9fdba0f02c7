from django.urls import include, path

from games.models import Token
from games.views import (
    account,
    health,
    home,
    hosting,
    lobby,
    mailbox,
    preferences,
    seats,
    signin,
    unsubscribing,
)

_game = [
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
    path("games/", home.my_games, name="my_games"),
    path("games/new/", hosting.new_game, name="new_game"),
    path("account/", preferences.account, name="account"),
    path("account/token/", account.api_token, name="api_token"),
    path("account/data.json", account.download, name="download_data"),
    path("account/delete/", account.delete, name="delete_account"),
    path("language/", preferences.language, name="language"),
    path("signin/", signin.signin, name="signin"),
    path("signin/confirm/", signin.confirm, name="signin_confirm"),
    path("signout/", signin.signout, name="signout"),
    # Links that go out in mail.
    path("signin/<key>/", signin.open_link, name="signin_link"),
    path("play/<key>/", seats.open_link, name="seat_link"),
    path("invite/<key>/", lobby.open_link, {"kind": Token.Kind.INVITATION}, name="invitation_link"),
    path("join/<key>/", lobby.open_link, {"kind": Token.Kind.JOIN}, name="join_link"),
    path("mail/<key>/", unsubscribing.page, name="unsubscribe"),
    path("g/<slug:slug>/", include(_game)),
    path("mailbox/", mailbox.inbox, name="mailbox"),
    path("mailbox/<int:pk>/", mailbox.mail, name="mailbox_mail"),
    path("mailbox/<int:pk>/html/", mailbox.mail_html, name="mailbox_html"),
    path("healthz", health.healthz, name="healthz"),
    path("", include("games.views.table_urls")),
    path("anymail/", include("games.views.webhooks")),
    path("api/v1/", include("games.api.urls")),
]

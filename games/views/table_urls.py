from django.urls import URLPattern, URLResolver, include, path

from games.views import (
    acting,
    browsing,
    managing,
    ordering,
    preferences,
    rematching,
    remembering,
    seat_page,
    seats,
    talking,
    watching,
)

_seat = [
    path("", seat_page.page, name="seat"),
    path("review/", acting.review, name="seat_review"),
    path("move/", acting.move, name="seat_move"),
    path("hint/", acting.hint, name="seat_hint"),
    path("lessons/", acting.stop_lessons, name="seat_lessons"),
    path("say/", talking.say, name="seat_say"),
    path("talk/", talking.archive, name="seat_talk"),
    path("mute/", talking.mute, name="seat_mute"),
    path("memory/", remembering.what_you_know, name="seat_memory"),
    path("log/", remembering.log, name="seat_log"),
    path("orders/", ordering.page, name="seat_orders"),
    path("more/", managing.page, name="seat_more"),
    path("steer/", managing.steer, name="seat_steer"),
    path("report/", managing.report, name="seat_report"),
    path("away/", seats.away, name="seat_away"),
    path("back/", seats.come_back, name="seat_back"),
    path("leave/", seats.leave, name="leave"),
    path("settings/", preferences.seat_settings, name="seat_settings"),
    path("language/", preferences.seat_language, name="seat_language"),
    path("rematch/", rematching.rematch, name="seat_rematch"),
]

_game: list[URLPattern | URLResolver] = [
    path("", watching.game, name="game"),
    path("seat/<int:number>/", include(_seat)),
    path("pulse/", watching.pulse, name="pulse"),
    path("log/", watching.log, name="log"),
    path("replay/", watching.replay, name="replay"),
    path("export.json", watching.export, name="export"),
]

urlpatterns = [
    path("g/<slug:slug>/", include(_game)),
    path("rules/", browsing.rules, name="rules"),
    path("guide/", browsing.guide, name="guide"),
    path("games/open/", browsing.open_games, name="open_games"),
    path("players/<slug:slug>/", browsing.profile, name="profile"),
]

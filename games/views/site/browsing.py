"""Pages that belong to no one game: the rules, open games and profiles."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from engine.cards import COMMON, MAPS, STARRED, EventCard, VoteCard, VoteKind
from games.channels.email.addressing import takes_replies
from games.models import Club, Player
from games.notices import help as mail_guide
from games.presenters.html import pieces
from games.presenters.svg.board import example_board
from games.presenters.text import briefing
from games.presenters.text import rules as rulebook
from games.presenters.text.cards import card_name, card_text
from games.presenters.text.clubs import record
from games.presenters.text.terms import vote_name
from games.presenters.text.times import span_text
from games.presenters.text.votes import vote_rule
from games.selectors import clubs, game_lists, standings
from games.views.access import account_of

# For each kind of vote, cards that carry it.
EXAMPLES = {
    VoteKind.ATTACK: ("cannon-french-wheel", "torch-british-skull", "torch-french-wheel"),
    VoteKind.MUTINY: ("cannon-british-skull", "torch-french-skull", "water-french-wheel"),
    VoteKind.BRAWL: ("cannon-british-wheel", "torch-french-skull", "water-british-skull"),
}


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    plain = [card for card in EventCard if card not in (*MAPS, *STARRED)]
    groups = (plain, MAPS, STARRED)
    context = {
        "short_rules": briefing.short_rules(),
        "rules": rulebook,
        "board": example_board(),
        "votes": [
            (vote_name(kind), vote_rule(kind), pieces.vote_cards(map(VoteCard, cards), kind))
            for kind, cards in EXAMPLES.items()
        ],
        **{
            name: [(card, card_name(card), card_text(card), COMMON.count(card)) for card in cards]
            for name, cards in zip(("plain", "maps", "starred"), groups, strict=True)
        },
    }
    return render(request, "table/rules.html", context)


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    commands = [mail_guide.commands(seated=True), mail_guide.orders(), mail_guide.club_commands()]
    context = {"takes_replies": takes_replies(), "commands": commands}
    return render(request, "table/guide.html", context)


@require_safe
def open_games(request: HttpRequest) -> HttpResponse:
    lobbies = [
        (game, span_text(game.turn_time) if game.turn_time else "")
        for game in game_lists.open_lobbies()
    ]
    context = {"lobbies": lobbies, "to_watch": game_lists.games_to_watch()}
    return render(request, "table/open_games.html", context)


@require_safe
def profile(request: HttpRequest, slug: str) -> HttpResponse:
    player = get_object_or_404(Player, slug=slug)
    is_own = player == account_of(request)
    seat = player.tenures.order_by("pk").last()
    games = game_lists.finished_games(player, with_private=is_own)
    context = {
        "name": player.name or (seat.name if seat else _("A new player")),
        "is_own": is_own,
        "finished": game_lists.finished_seats(player).count(),
        "games": [(each, pieces.flag(each.loyalty)) for each in games],
        "records": _records(player) if is_own else [],
        "punctuality": game_lists.punctuality(player),
    }
    return render(request, "table/profile.html", context)


def _records(player: Player) -> list[tuple[Club, str]]:
    """In each of their clubs, this season."""
    return [
        (row.club, record(line))
        for row in filter(clubs.is_inside, clubs.clubs_of(player))
        for line in standings.standings(standings.finished(row.club, row.club.season_began_at))
        if line.player == player.pk
    ]

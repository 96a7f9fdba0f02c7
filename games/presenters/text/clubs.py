"""A club in sentences, for its page and its mails alike."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.common.text import fill
from games.models import Club, Game, Member
from games.presenters.text.talk import claim_text
from games.presenters.text.terms import listing, nation_name
from games.presenters.text.times import full_moment
from games.selectors import clubs
from games.selectors.standings import Honour, Standing


def season_title(season: int, games: int) -> str:
    text = ngettext(
        "Season {season}, after {count} game", "Season {season}, after {count} games", games
    )
    return fill(text, season=season, count=games)


def wins_by_side(line: Standing) -> str:
    won = sorted(each for each in line.wins_by_side.items() if each[1])
    return ", ".join(f"{nation_name(side)} {count}" for side, count in won)


def rating(line: Standing) -> str:
    return f"{round(line.rating, 1) + 0:.1f}"  # Adding 0 turns -0.0 into 0.0.


def record(line: Standing) -> str:
    won = fill(_("won {wins} of {played}"), wins=line.wins, played=line.played)
    sides = f" ({wins_by_side(line)})" if line.wins else ""
    rated = fill(_("rating {rating}"), rating=rating(line))
    return f"{won}{sides}, {rated}"


def honour_lines(honours: Sequence[Honour], table: Sequence[Standing]) -> list[str]:
    names = {each.player: each.name for each in table}
    texts = {
        "lie": _("Boldest lie: {who}, with “{claim}” in {game}."),
        "mutiny": _("Most mutinies called: {who}, with {count}."),
        "attack": _("Most attacks led: {who}, with {count}."),
    }
    return [
        fill(texts[kind], who=names[player], count=count, claim=claim_text(claim, {}), game=game)
        for kind, player, count, claim, game in honours
        if player in names
    ]


def member_note(member: Member, keeper: Member | None, zone: ZoneInfo) -> str:
    notes = [_("keeper")] if member == keeper else []
    if member.out_until and member.is_sitting_out:
        notes.append(fill(_("sits out until {when}"), when=full_moment(member.out_until, zone)))
    return ", ".join(notes)


def when_it_starts(call: Game, zone: ZoneInfo) -> str:
    if not call.starts_at:
        return _("It starts once all have answered. Bots take the empty seats.")
    text = _("It starts by itself on {when}, with those who have said yes.")
    return fill(text, when=full_moment(call.starts_at, zone))


def unreached_line(call: Game) -> str:
    """It gives no cause: that someone wants no invitations is their own affair."""
    if not (names := [each.name for each in clubs.unreached(call)]):
        return ""
    text = _(
        "Our invitation cannot reach {names}, so please tell them. They can still say yes, "
        "with “rematch” in reply to their last result."
    )
    return fill(text, names=listing(names))


def call_news(game: Game, zone: ZoneInfo) -> str:
    """For whoever has called the next game, or said yes to it."""
    if game.started_at:
        sentence = _("The rematch has started. It is “{game}”, and has mails of its own.")
        return fill(sentence, game=game.name)
    sentences = [fill(_("You are in “{game}”."), game=game.name), when_it_starts(game, zone)]
    return " ".join(filter(None, [*sentences, unreached_line(game)]))


def rhythm(club: Club) -> str:
    if not club.every:
        return _("The club plays when a member calls a game.")
    if club.is_resting:
        return _("Too few answered its last two calls, so the club rests until someone calls.")
    text = ngettext(
        "A new game starts {count} day after each one ends.",
        "A new game starts {count} days after each one ends.",
        club.every.days,
    )
    return fill(text, count=club.every.days)

"""A club's own mails, and its part in others."""

from datetime import datetime

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.common.text import fill
from games.models import Club, Game
from games.notices import announcements, help, invitation, topics
from games.notices.mail_context import MailContext, site_url
from games.notices.seat_mail import SeatMail
from games.notices.sections import Content, Item, Link, Option, Section
from games.presenters.text import clubs as words
from games.presenters.text.terms import listing
from games.selectors import clubs, standings


def club_mail(context: MailContext, notice: topics.ClubNews, game: Game) -> Content | None:
    """It may reach someone outside the club, so it says no more than its notice."""
    assert game.club
    club, kind = game.club, "notice"
    answer = Section(look="buttons", secret=True)
    url = site_url(context, reverse("club_link", args=[context.link_token]))
    link, replies, rest = _("Open the club"), [], []
    match notice:
        case topics.ClubInvite():
            row = clubs.row_of(club, context.player)
            if not row or row.status != row.Status.INVITED:
                return None
            kind, link = "invite", _("Join or decline")
            replies = [(pgettext("to type", "join"), _("Join the club"))]
            replies.append((pgettext("to type", "decline"), _("No, thank you")))
            rest = [Section(lines=[invitation.what_it_is()], after=[invitation.credit()])]
            if call := club.call:
                lines = [_("A yes also takes a seat in its next game.")]
                rest.insert(
                    0, Section(lines=[*lines, words.when_it_starts(call, context.player.zone)])
                )
        case topics.SeatOpen():
            if not clubs.vacancy_for(context.player, game):
                return None
            kind, link = "invite", _("Take the seat")
            replies = [(pgettext("to type", "join"), link)]
            rest = [Section(after=[invitation.do_not_forward()])]
        case topics.TooFew() | topics.ClubRests():
            replies = [(pgettext("to type", "rematch in 3 days"), _("Call another game"))]
        case topics.SeasonEnded(season=season, since=since, until=until):
            span = [datetime.fromisoformat(each) if each else None for each in (since, until)]
            rest = table(season, standings.finished(club, *span))
        case topics.ClubRemoved():
            url = ""
    answer.link = Link(link, url) if url else None
    answer.options = [Option(*each) for each in replies if context.takes_replies]
    sections = [*announcements.sections(context), answer, *rest]
    return Content(kind, announcements.subject_of(notice), sections)


def table(season: int, games: list[Game]) -> list[Section]:
    if not (lines := standings.standings(games)):
        return [Section(lines=[_("No game of this season has ended yet.")], secret=True)]
    items = [Item(words.record(each), who=f"{n}. {each.name}") for n, each in enumerate(lines, 1)]
    honours = words.honour_lines(standings.honours(games), lines)
    return [
        Section(words.season_title(season, len(games)), items=items, after=honours, secret=True)
    ]


def this_season(context: MailContext) -> list[Section]:
    game = context.game
    if not (game and game.club and clubs.may_see_standings(game, context.player)):
        return []
    return table(game.club.season, standings.finished(game.club, game.club.season_began_at))


def asked_for(context: MailContext, *, has_standings: bool = False) -> list[Section]:
    wanted, club = context.receipt.show, context.game.club if context.game else None
    sections = this_season(context) if has_standings or "standings" in wanted else []
    if club and "club" in wanted and clubs.is_inside(clubs.row_of(club, context.player)):
        sections += [_roster(context, club), help.club_commands()]
    return sections


def in_a_seats_mail(mail: SeatMail) -> list[Section]:
    is_a_result = mail.shows_the_end and mail.table.game.status == Game.Status.FINISHED
    return asked_for(mail.context, has_standings=is_a_result)


def _roster(context: MailContext, club: Club) -> Section:
    zone, keeper = context.player.zone, clubs.keeper_of(club)
    names = [
        f"{each.name} ({note})" if (note := words.member_note(each, keeper, zone)) else each.name
        for each in club.members.on_the_roster()
        if clubs.is_inside(each)
    ]
    lines = [fill(_("Members: {names}."), names=listing(names)), words.rhythm(club)]
    if live := list(club.games.filter(status__in=Game.LIVE).values_list("name", flat=True)):
        lines.append(fill(_("Under way: {games}."), games=listing(live)))
    if call := club.call:
        lines.append(f"{call.name}: {words.when_it_starts(call, zone)}")
    return Section(club.name, lines, secret=True)

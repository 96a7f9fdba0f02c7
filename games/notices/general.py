"""Mails that are about no seat: signing in, the lobby, and notices to a host or a moderator."""

from django.urls import reverse
from django.utils.translation import gettext as _

from engine import Options
from games.common.text import fill
from games.models import Game
from games.notices import announcements, clubs, gazette, help, read_backs, topics
from games.notices.invitation import invitation_mail, lobby_items, lobby_talk_mail
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Content, Link, Option, Section
from games.notices.substitutes import seat_offer_mail
from games.presenters.text.clubs import unreached_line
from games.presenters.text.terms import listing
from games.selectors import lobby

_MOST_LOBBY_TALK = 200


def general_mail(context: MailContext) -> Content | None:
    notice, game = context.notices[0], context.game
    subject = announcements.subject_of(notice)
    match notice:
        case topics.SignIn():
            return _signin(context, subject)
        case topics.Redirected():
            return Content("address", subject, _redirected(context))
        case topics.NewLinks() if game:
            url = site_url(context, reverse("invitation_link", args=[context.link_token]))
            link = Section(link=Link(_("Open the game"), url), look="buttons", secret=True)
            subject = _("Your link to the game")
            return Content("notice", subject, [*announcements.sections(context), link])
        case topics.Unbanned():
            return Content("notice", subject, [*announcements.sections(context), _games(notice)])
        case topics.ClubNews() if game:
            return clubs.club_mail(context, notice, game)
        case topics.Announcement():
            subject = subject or _("A notice from Tortuga")
            return Content("notice", subject, announcements.sections(context))
        case topics.GazetteForAll():
            return gazette.for_all_games(context)
        case topics.Receipt():
            return _receipt(context)
        case topics.Invite() if game:
            return invitation_mail(context, game)
        case topics.SeatOffered() if game:
            return seat_offer_mail(context, game, subject)
        case topics.LobbyTalk():
            return lobby_talk_mail(context, subject)
        case topics.LobbyReady() if game:
            line = _("There is nobody left to wait for. Start when you like.")
            return _may_start(context, game, subject, line)
        case topics.RematchOpened() if game:
            line = _(
                "It starts once all have answered. If you start sooner, bots take the empty seats."
            )
            return _may_start(context, game, subject, f"{line} {unreached_line(game)}")
        case topics.Cancelled():
            return Content("notice", subject, [Section(lines=[_(topics.InvitationOff.text)])])
        case topics.Bounced(name) if game:
            return _bounced(context, game, name)
    raise ValueError(f"No mail is written for {type(notice).__name__} outside a seat.")


def _signin(context: MailContext, subject: str) -> Content:
    # Even a mail-only site has pages, for the host on whose computer it runs.
    url = context.base_url + reverse("signin_link", args=[context.link_token])
    lines = [
        _(
            "This link works once, within an hour. Whoever opens it can act as you, so do not pass "
            "it on. If you did not ask to sign in, ignore this mail."
        )
    ]
    button = Section(link=Link(_("Sign in"), url), look="buttons", secret=True)
    return Content("signin", subject, [Section(lines=lines), button])


def _redirected(context: MailContext) -> list[Section]:
    sections = announcements.sections(context)
    if context.all(topics.ConfirmAddress):
        url = context.base_url + reverse("address_link", args=[context.link_token])
        link = Link(_("Confirm your new address"), url)
        sections.append(Section(link=link, look="buttons", secret=True))
    return sections


def _games(notice: topics.Unbanned) -> Section:
    lines = []
    if notice.back:
        sentence = _("You have your place back in {games}. Each sends you a mail of its own.")
        lines.append(fill(sentence, games=listing([f"“{name}”" for name in notice.back])))
    if notice.lost:
        sentence = _("These have ended or gone on without you: {games}.")
        lines.append(fill(sentence, games=listing([f"“{name}”" for name in notice.lost])))
    return Section(lines=lines)


def _who_has_joined(game: Game) -> str:
    names = game.invitations.joined().values_list("name", flat=True)
    return fill(_("At the table so far: {names}."), names=listing(names))


def _may_start(context: MailContext, game: Game, subject: str, line: str) -> Content | None:
    if game.status != Game.Status.LOBBY:
        return None
    # The host's own link, since they may never have signed in.
    path = reverse("invitation_link", args=[context.link_token])
    section = Section(
        lines=[line, _who_has_joined(game)],
        link=Link(_("Open the game"), site_url(context, path)),
        look="buttons",
    )
    if context.takes_replies:
        section.options = [Option("start", _("Start the game"))]
    return Content("notice", subject, [section])


def _bounced(context: MailContext, game: Game, name: str) -> Content:
    text = _(
        "Our mail to {who} came back, so we have stopped writing to that address. "
        "Please tell them some other way: in a game under way, their clock keeps running."
    )
    link = Link(_("Open the game"), site_url(context, game.get_absolute_url()))
    subject = fill(_("Mail does not reach {who}"), who=name)
    return Content("notice", subject, [Section(lines=[fill(text, who=name)], link=link)])


def _receipt(context: MailContext) -> Content:
    game, wanted = context.game, context.receipt.show
    problems = context.receipt.problems
    # With no seat there is no secret, so the reason itself comes first.
    opening = "" if problems and not context.read_back else read_backs.opening(context)
    sections = [
        Section(lines=[opening], look="warning", only="text" if context.read_back else ""),
        Section(lines=problems, look="warning"),
        Section(lines=context.receipt.lines),
        Section(lines=context.receipt.secrets, secret=True),
    ]
    sections += read_backs.sections(context)
    in_lobby = game is not None and game.status == Game.Status.LOBBY
    if game and in_lobby:
        sections.append(Section(lines=[_who_has_joined(game)]))
    if game and "talk" in wanted:
        place = game.invitations.filter(player=context.player).first()
        said = lobby_items(lobby.said(place, _MOST_LOBBY_TALK)) if place else []
        nothing = "" if said else _("Nobody has said anything yet.")
        sections.append(Section(lines=[nothing], items=said, look="story", secret=True))
    sections += clubs.asked_for(context)
    if "help" in wanted or (context.receipt.opening and in_lobby):
        sections.append(help.commands(seated=False))
    if "rules" in wanted:
        sections += help.rules(Options(**game.options) if game else Options())
    kind, subject = "receipt", _("About your reply")
    if context.read_back:
        kind, subject = "confirm", read_backs.subject(context.read_back)
    if context.receipt.has_stopped:
        subject = _("Your mail is stopped")
    return Content(kind, subject, sections)

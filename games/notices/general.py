"""Mails that are about no seat: signing in, the lobby, and notices to a host or a moderator."""

from django.urls import reverse
from django.utils.translation import gettext as _

from engine import Options
from games.common.text import fill
from games.models import Game
from games.notices import announcements, gazette_for_all, help, read_back, topics
from games.notices.invitation import invitation_mail
from games.notices.letter import Letter, site_url
from games.notices.lobby_talk import lobby_talk_mail
from games.notices.seat_offer import seat_offer_mail
from games.notices.sections import Content, Link, Option, Section
from games.presenters.text.terms import listing


def general_mail(letter: Letter) -> Content | None:
    notice, game = letter.notices[0], letter.game
    subject = announcements.subject_of(notice)
    match notice:
        case topics.SignIn():
            return _signin(letter, subject)
        case topics.Redirected():
            return Content("address", subject, _redirected(letter))
        case topics.NewLinks() if game:
            url = site_url(letter, reverse("invitation_link", args=[letter.link_token]))
            link = Section(link=Link(_("Open the game"), url), look="buttons", secret=True)
            subject = _("Your link to the game")
            return Content("notice", subject, [*announcements.sections(letter), link])
        case topics.Unbanned():
            return Content("notice", subject, [*announcements.sections(letter), _games(notice)])
        case topics.Announcement():
            subject = subject or _("A notice from Tortuga")
            return Content("notice", subject, announcements.sections(letter))
        case topics.GazetteForAll():
            return gazette_for_all.mail(letter)
        case topics.Receipt():
            return _receipt(letter)
        case topics.Invite() if game:
            return invitation_mail(letter, game)
        case topics.SeatOffered() if game:
            return seat_offer_mail(letter, game, subject)
        case topics.LobbyTalk():
            return lobby_talk_mail(letter, subject)
        case topics.LobbyReady() if game:
            line = _("There is nobody left to wait for. Start when you like.")
            return _may_start(letter, game, subject, line)
        case topics.RematchOpened() if game:
            line = _(
                "It starts once all have answered. If you start sooner, bots take the empty seats."
            )
            return _may_start(letter, game, subject, line)
        case topics.Cancelled():
            line = _("The host has called this game off before it began. You need do nothing.")
            return Content("notice", subject, [Section(lines=[line])])
        case topics.Bounced(name) if game:
            return _bounced(letter, game, name)
    raise ValueError(f"No mail is written for {type(notice).__name__} outside a seat.")


def _signin(letter: Letter, subject: str) -> Content:
    # Even a mail-only site has pages, for the host on whose computer it runs.
    url = letter.base_url + reverse("signin_link", args=[letter.link_token])
    lines = [
        _("Someone, we hope you, has asked to sign in to Tortuga with this address."),
        _(
            "The link below works once, within an hour. Whoever opens it can act as you, so do "
            "not pass it on. If you did not ask for it, ignore this mail and nothing will happen."
        ),
    ]
    notes = [
        _("Opening the link does not use it up: the button on its page does."),
        _("There is no password."),
    ]
    button = Section(link=Link(_("Sign in"), url), look="buttons", secret=True)
    return Content("signin", subject, [Section(lines=lines), button, Section(after=notes)])


def _redirected(letter: Letter) -> list[Section]:
    sections = announcements.sections(letter)
    if letter.all(topics.ConfirmAddress):
        url = letter.base_url + reverse("address_link", args=[letter.link_token])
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


def _may_start(letter: Letter, game: Game, subject: str, line: str) -> Content | None:
    if game.status != Game.Status.LOBBY:
        return None
    # The host's own link, since they may never have signed in.
    path = reverse("invitation_link", args=[letter.link_token])
    section = Section(
        lines=[line, _who_has_joined(game)],
        link=Link(_("Open the game"), site_url(letter, path)),
        look="buttons",
    )
    if letter.takes_replies:
        section.options = [Option("start", _("Start the game"))]
    return Content("notice", subject, [section])


def _bounced(letter: Letter, game: Game, name: str) -> Content:
    text = _(
        "Our mail to {who} came back, so we have stopped writing to that address. "
        "Please tell them some other way: in a game under way, their clock keeps running."
    )
    link = Link(_("Open the game"), site_url(letter, game.get_absolute_url()))
    subject = fill(_("Mail does not reach {who}"), who=name)
    return Content("notice", subject, [Section(lines=[fill(text, who=name)], link=link)])


def _receipt(letter: Letter) -> Content:
    game, wanted = letter.game, letter.receipt.show
    problems = letter.receipt.problems
    # With no seat there is no secret, so the reason itself comes first.
    opening = "" if problems and not letter.read_back else read_back.opening(letter)
    sections = [
        Section(lines=[opening], look="warning", only="text" if letter.read_back else ""),
        Section(lines=problems, look="warning"),
        Section(lines=letter.receipt.lines),
        Section(lines=letter.receipt.secrets, secret=True),
    ]
    sections += read_back.sections(letter)
    in_lobby = game is not None and game.status == Game.Status.LOBBY
    if game and in_lobby:
        sections.append(Section(lines=[_who_has_joined(game)]))
    if "help" in wanted or (letter.receipt.opening and in_lobby):
        sections.append(help.commands(seated=False))
    if "rules" in wanted:
        sections += help.rules(Options(**game.options) if game else Options())
    kind, subject = "receipt", _("About your reply")
    if letter.read_back:
        kind, subject = "confirm", read_back.subject()
    if letter.receipt.has_stopped:
        subject = _("Your mail is stopped")
    return Content(kind, subject, sections)

"""The mail that ends a game: who won, the best secret, another game, and the unmasking."""

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.common.text import fill
from games.models import Game
from games.notices.mail_context import seat_url, site_url
from games.notices.seat_mail import SeatMail
from games.notices.sections import Item, Link, Option, Section
from games.presenters.text import briefing, terms, times, unmasking
from games.presenters.text.series import score_line
from games.presenters.text.unmasking import Claim, Unmasking
from games.selectors.series import series
from games.selectors.unmasking import secrets

MOST_CLAIMS, MOST_WHISPERS = 8, 4
MOST_WITHOUT_A_PAGE = 20


def banner(mail: SeatMail) -> Section:
    view = mail.table.view
    if view.winner is None:
        return Section(lines=[_("The game has ended without a result.")], look="lead")
    return Section(
        briefing.own_result(view),
        [briefing.result(view.winner, *view.score)],
        [
            f"{terms.nation_name(side)}: {who}"
            for side, who in briefing.sides(view, mail.table.names)
        ],
        look="moment",
        nation=view.winner,
    )


def told(mail: SeatMail) -> Unmasking | None:
    """In the result, and again for whoever asks for `status`."""
    if mail.kind != "result" and "status" not in mail.wanted:
        return None
    found = secrets(mail.table)
    return unmasking.unmasking(found, mail.table.names) if found else None


def revelation(mail: SeatMail, found: Unmasking | None) -> Section:
    best = unmasking.revelation(found, mail.table.seat) if found else ""
    return Section(lines=[best], look="quote", secret=True)


def buttons(mail: SeatMail) -> Section:
    """Opening a link changes nothing, so the rematch is a button at the top of the seat's page."""
    context, reply = mail.context, pgettext("to type", "rematch")
    section = Section(look="buttons", secret=True)
    if url := seat_url(context):
        replay = site_url(context, reverse("replay", args=[mail.table.game.slug]))
        section.link = Link(_("Play again"), url)
        section.options = [Option("", _("Watch the replay"), href=replay, is_notation=False)]
        if context.takes_replies:
            section.after = [fill(_("Or reply “{word}” to play again."), word=reply)]
    elif context.takes_replies:
        section.options = [Option(reply, _("Play again"))]
    return section


def running_score(mail: SeatMail) -> Section:
    if mail.table.game.status != Game.Status.FINISHED or not mail.is_full:
        return Section()
    return Section(_("The running score"), [score_line(series(mail.table.game))], secret=True)


def sections(mail: SeatMail, found: Unmasking | None) -> list[Section]:
    if not found:
        return []
    zone, now = mail.context.player.zone, timezone.now()
    changes: list[str | Item] = [
        Item(each.text, times.short_moment(each.at, zone, now)) for each in found.changes
    ]
    votes: list[str | Item] = [
        Item(
            "\n".join([each.outcome, *each.cards]),
            times.short_moment(each.at, zone, now),
            each.title,
        )
        for each in found.votes
    ]
    return [
        Section(_("Who changed sides"), items=changes, secret=True),
        _claims(mail, found.claims),
        _whispers(mail, found),
        Section(_("The votes that mattered"), items=votes, secret=True),
    ]


def _claims(mail: SeatMail, claims: list[Claim]) -> Section:
    url, zone, now = seat_url(mail.context), mail.context.player.zone, timezone.now()
    distinct: dict[object, Claim] = {}
    for claim in claims:
        distinct.setdefault((claim.said.tenure_id, claim.code, claim.finding), claim)
    shown = list(distinct.values())[: MOST_CLAIMS if url else MOST_WITHOUT_A_PAGE]
    section = Section(_("What was said, and what was true"), secret=True)
    section.items = [
        Item(unmasking.quoted(each), times.short_moment(each.said.at, zone, now), each.label)
        for each in shown
    ]
    if len(shown) < len(claims):
        text = _("These are {shown} of {count} claims.")
        section.after = [fill(text, shown=len(shown), count=len(claims))]
        section.link = Link(_("See every claim"), url) if url else None
    return section


def _whispers(mail: SeatMail, found: Unmasking) -> Section:
    """The latest, with first call for those that the reader was no party to."""
    url, whispers = seat_url(mail.context), found.whispers
    ranked = sorted(
        whispers, key=lambda each: mail.table.seat not in (each.said.seat, each.said.to)
    )
    shown = sorted(ranked[-(MOST_WHISPERS if url else MOST_WITHOUT_A_PAGE) :])
    section = Section(_("What was whispered"), secret=True)
    section.items = [Item(unmasking.shortened(each.said.text), who=each.between) for each in shown]
    if len(shown) < len(whispers):
        text = _("These are {shown} of {count} whispers.")
        section.after = [fill(text, shown=len(shown), count=len(whispers))]
        section.link = Link(_("See every whisper"), url) if url else None
    return section

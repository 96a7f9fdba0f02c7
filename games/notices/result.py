"""The mail that ends a game: who won, the best secret, another game, and the unmasking."""

from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.mail_context import seat_url
from games.notices.seat_mail import SeatMail
from games.notices.sections import Item, Link, Section
from games.presenters.text import briefing, terms, unmasking
from games.presenters.text.unmasking import Claim, Unmasking
from games.selectors.unmasking import secrets

MOST_CLAIMS, MOST_WHISPERS = 5, 4
MOST_WITHOUT_A_PAGE = 12


def banner(mail: SeatMail) -> list[Section]:
    view = mail.table.view
    if view.winner is None:
        return [Section(lines=[_("The game has ended without a result.")])]
    sides = briefing.sides(view, mail.table.names)
    crews: list[str | Item] = [f"{terms.nation_name(side)}: {who}" for side, who in sides]
    lines = [briefing.result(view.winner, *view.score)]
    return [Section(briefing.own_result(view), lines, crews, look="moment", nation=view.winner)]


def unmasked(mail: SeatMail) -> list[Section]:
    if not (hidden := secrets(mail.table)):
        return []
    told = unmasking.unmasking(hidden, mail.table.names)
    best, found = unmasking.revelation(told, mail.table.seat)
    votes: list[str | Item] = [
        Item(" ".join([each.outcome, *each.cards]), who=each.title) for each in found.votes
    ]
    return [
        Section(lines=[best], look="quote", secret=True),
        Section(_("Who changed sides"), items=[each.text for each in found.changes], secret=True),
        _claims(mail, found.claims),
        _whispers(mail, found),
        Section(lines=[found.left_out], secret=True),
        Section(_("The votes that mattered"), items=votes, secret=True),
    ]


def _claims(mail: SeatMail, claims: list[Claim]) -> Section:
    url = seat_url(mail.context)
    distinct: dict[object, Claim] = {}
    for claim in claims:
        distinct.setdefault(claim.gist, claim)
    shown = list(distinct.values())[: MOST_CLAIMS if url else MOST_WITHOUT_A_PAGE]
    section = Section(_("What was said, and what was true"), secret=True)
    section.items = [Item(unmasking.quoted(each), who=each.label) for each in shown]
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

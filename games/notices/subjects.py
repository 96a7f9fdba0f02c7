"""The subject and heading of a mail about a seat. Both hold public facts only."""

from django.utils.translation import gettext as _

from engine.events import VoteCalled
from games.common.text import fill
from games.notices import alerts, announcements, read_backs, topics, whispers
from games.notices.announcements import title_of
from games.notices.seat_mail import SeatMail
from games.presenters.text import briefing, gazette, headlines, terms
from games.selectors.talk import by_people


def heading(mail: SeatMail) -> str:
    context = mail.context
    if mail.receipt.has_stopped:
        return _("Your mail is stopped")
    if mail.kind == "confirm" and context.read_back:
        return read_backs.subject(context.read_back)
    if mail.kind == "result":
        return title_of(topics.Result())
    if mail.decision and mail.kind in ("turn", "reminder"):
        asking = topics.Ask() if mail.kind == "turn" else topics.Reminder()
        return title_of(asking, mail.decision.kind)
    if mail.is_ahead and not mail.topics & {topics.Start, topics.Substitute}:
        return title_of(topics.Ahead())
    if mail.receipt.played:
        return _("Your move is in")
    if "early" in mail.wanted and not mail.is_refusal:
        return _("Your choice is kept")
    if _is_a_gazette(mail):
        return gazette.headline(mail.story)
    if mail.kind == "receipt" and not context.is_only(topics.OrderNews):
        return _("Nothing was played") if mail.is_refusal else _("About your reply")
    for introduction in (topics.Substitute, topics.Start):
        if introduction in mail.topics:
            return title_of(introduction())
    if topics.VoteAhead in mail.topics and not context.all(topics.Announcement):
        return title_of(topics.VoteAhead())
    if mail.kind == "chat" and (whispered := whispers.heading(mail)):
        return whispered
    if mail.kind == "chat" and (speakers := dict.fromkeys(m.speaker for m in context.mentions)):
        return fill(_("{who} mentioned you"), who=terms.listing(speakers))
    talk = by_people(context.talk)
    if mail.kind == "chat" and (speakers := dict.fromkeys(m.speaker for m in talk)):
        return fill(_("Talk from {who}"), who=terms.listing(speakers))
    if mail.topics == {topics.Alert} and (news := alerts.heading(mail)):
        return news
    alone = announcements.subject_of(context.notices[-1]) if len(mail.topics) == 1 else ""
    return alone or announcements.subject(context) or _("News of your game")


def subject(mail: SeatMail, title: str) -> str:
    """With the move's number, so that no two turns look alike in a list."""
    view = mail.table.view
    if mail.kind == "result" and view.winner:
        return f"{title}: {briefing.result(view.winner, *view.score).removesuffix('.')}"
    if _is_a_gazette(mail):
        return fill(_("Gazette: {headline}"), headline=title)
    is_news = mail.kind in ("turn", "reminder", "ahead")
    if mail.receipt.has_stopped or not (is_news or mail.receipt.played):
        return title
    # "Fire the Pistol" has said what the reader revealed.
    is_own_card = mail.is_asking and view.resolving and not view.threat
    if is_news and not is_own_card and (news := _news(mail)):
        title = f"{title} · {news}" if mail.kind == "reminder" else f"{title}: {news}"
    if not mail.table.game.version:
        return title
    number = mail.table.game.version + mail.is_asking
    return fill(_("{subject} (move {number})"), subject=title, number=number)


def _news(mail: SeatMail) -> str:
    """After "Your vote", any other news would pass for what the vote is about."""
    if mail.is_asking and mail.table.view.vote:
        calls = [each for each in mail.public_events() if isinstance(each, VoteCalled)]
        return headlines.subject_news(calls[-1:], mail.table.names, mail.table.seat)
    return headlines.subject_news(
        mail.public_events(mail.fresh_from), mail.table.names, mail.table.seat
    )


def _is_a_gazette(mail: SeatMail) -> bool:
    """Above all else: a question, or what came of a reply, would come first."""
    if mail.is_refusal or mail.receipt.played or mail.receipt.has_stopped or mail.is_new:
        return False
    is_plain = mail.kind in ("notice", "receipt", "chat")
    return mail.is_gazette and is_plain and not mail.context.all(topics.Announcement)

"""The subject and title of a mail about a seat. Both go by public facts alone."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from engine.events import VoteCalled
from games.common.text import fill
from games.notices import announcements, lead, read_backs, topics
from games.notices.announcements import title_of
from games.notices.seat_mail import SeatMail
from games.presenters.text import briefing, gazette, headlines, terms
from games.selectors.talk import by_people


def title(mail: SeatMail) -> str:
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
    return _of_talk(mail) if mail.kind == "chat" else _of_a_notice(mail)


def _of_talk(mail: SeatMail) -> str:
    """The whole table knows who has whispered to whom."""
    talk = by_people(mail.context.talk)
    for sentence, lines in (
        (_("{who} whispered to you"), [each for each in talk if each.to == mail.table.seat]),
        (_("{who} mentioned you"), mail.context.mentions),
        (_("Talk from {who}"), talk),
    ):
        if lines:
            return fill(sentence, who=terms.listing(dict.fromkeys(e.speaker for e in lines)))
    return title_of(topics.Talk())


def _of_a_notice(mail: SeatMail) -> str:
    context = mail.context
    for introduction in (topics.Substitute, topics.Start):
        if introduction in mail.topics:
            return title_of(introduction())
    if topics.VoteAhead in mail.topics and not context.all(topics.Announcement):
        return title_of(topics.VoteAhead())
    if mail.topics == {topics.Alert} and (who := lead.mutineer(mail)):
        return fill(_("{who} has called a mutiny against you"), who=who)
    if mail.topics == {topics.Alert} and (news := _news(mail)):
        return news if news.startswith(tuple(mail.table.names.values())) else str(capfirst(news))
    alone = announcements.subject_of(context.notices[-1]) if len(mail.topics) == 1 else ""
    return alone or announcements.subject(context) or _("News of your game")


def subject(mail: SeatMail, title: str) -> str:
    words = _with_the_news(mail, title)
    return fill(_("Time ran out. {subject}"), subject=words) if mail.has_timed_out else words


def _with_the_news(mail: SeatMail, title: str) -> str:
    """And the move's number, so that no two turns look alike in a list."""
    view = mail.table.view
    if mail.kind == "result" and view.winner:
        return f"{title}: {briefing.result(view.winner, *view.score).removesuffix('.')}"
    if _is_a_gazette(mail):
        return fill(_("Gazette: {headline}"), headline=title)
    if mail.receipt.has_stopped or not (mail.is_a_question or mail.receipt.played):
        return title
    if topics.Substitute in mail.topics:  # The news is of whoever had the seat before.
        welcome = title_of(topics.Substitute())
        return title if title == welcome else f"{welcome} · {title}"
    # "Fire the Pistol" has said what the reader revealed.
    is_own_card = mail.is_asking and view.resolving and not view.threat
    if not is_own_card and (news := _news(mail)):
        title = f"{title} · {news}" if mail.kind == "reminder" else f"{title}: {news}"
    if not mail.table.game.version:
        return title
    number = mail.table.game.version + mail.is_asking
    return fill(_("{subject} (move {number})"), subject=title, number=number)


def _news(mail: SeatMail) -> str:
    """After "Your vote", any other news would pass for what the vote is about."""
    events, seat = mail.news, mail.table.seat
    if mail.is_asking and mail.table.view.vote:
        events = [*(each for each in events if isinstance(each, VoteCalled))]
        events = events[-1:]
    elif mail.receipt.played or mail.is_new:
        events = [each for each in events if headlines.weight(each, seat) >= headlines.NOTABLE]
    return headlines.subject_news(events, mail.table.names, seat)


def _is_a_gazette(mail: SeatMail) -> bool:
    """Above all else: a question, or what came of a reply, would come first."""
    if mail.is_refusal or mail.receipt.played or mail.receipt.has_stopped or mail.is_new:
        return False
    is_plain = mail.kind in ("notice", "receipt", "chat")
    return mail.is_gazette and is_plain and not mail.context.all(topics.Announcement)

"""The subject and heading of a mail about a seat. Both hold public facts only."""

from django.utils.translation import gettext as _

from engine.events import VoteCalled
from games.common.text import fill
from games.notices import announcements, read_back, topics, touched, whispers
from games.notices.headline import title_of
from games.notices.scene import Scene
from games.presenters.text import briefing, gazette, headlines, terms
from games.selectors.talk import by_people


def heading(scene: Scene) -> str:
    letter = scene.letter
    if scene.receipt.has_stopped:
        return _("Your mail is stopped")
    if scene.kind == "confirm":
        return read_back.subject()
    if scene.kind == "result":
        return title_of(topics.Result())
    if scene.decision and scene.kind in ("turn", "reminder"):
        asking = topics.Ask() if scene.kind == "turn" else topics.Reminder()
        return title_of(asking, scene.decision.kind)
    if scene.is_ahead and not scene.topics & {topics.Start, topics.Substitute}:
        return title_of(topics.Ahead())
    if scene.receipt.played:
        return _("Your move is in")
    if "early" in scene.wanted and not scene.is_refusal:
        return _("Your choice is kept")
    if _is_a_gazette(scene):
        return gazette.headline(scene.story)
    if scene.kind == "receipt" and not letter.is_only(topics.OrderNews):
        return _("Nothing was played") if scene.is_refusal else _("About your reply")
    for introduction in (topics.Substitute, topics.Start):
        if introduction in scene.topics:
            return title_of(introduction())
    if topics.VoteAhead in scene.topics and not letter.all(topics.Announcement):
        return title_of(topics.VoteAhead())
    if scene.kind == "chat" and (whispered := whispers.heading(scene)):
        return whispered
    if scene.kind == "chat" and (speakers := dict.fromkeys(m.speaker for m in letter.mentions)):
        return fill(_("{who} mentioned you"), who=terms.listing(speakers))
    talk = by_people(letter.talk)
    if scene.kind == "chat" and (speakers := dict.fromkeys(m.speaker for m in talk)):
        return fill(_("Talk from {who}"), who=terms.listing(speakers))
    if scene.topics == {topics.Touched} and (news := touched.heading(scene)):
        return news
    alone = announcements.subject_of(letter.notices[-1]) if len(scene.topics) == 1 else ""
    return alone or announcements.subject(letter) or _("News of your game")


def subject(scene: Scene, title: str) -> str:
    """With the move's number, so that no two turns look alike in a list."""
    view = scene.table.view
    if scene.kind == "result" and view.winner:
        return f"{title}: {briefing.result(view.winner, *view.score).removesuffix('.')}"
    if _is_a_gazette(scene):
        return fill(_("Gazette: {headline}"), headline=title)
    is_news = scene.kind in ("turn", "reminder", "ahead")
    if scene.receipt.has_stopped or not (is_news or scene.receipt.played):
        return title
    # "Fire the Pistol" has said what the reader revealed.
    is_own_card = scene.is_asking and view.resolving and not view.threat
    if is_news and not is_own_card and (news := _news(scene)):
        title = f"{title} · {news}" if scene.kind == "reminder" else f"{title}: {news}"
    if not scene.table.game.version:
        return title
    number = scene.table.game.version + scene.is_asking
    return fill(_("{subject} (move {number})"), subject=title, number=number)


def _news(scene: Scene) -> str:
    """After "Your vote", any other news would pass for what the vote is about."""
    if scene.is_asking and scene.table.view.vote:
        calls = [each for each in scene.public_events() if isinstance(each, VoteCalled)]
        return headlines.subject_news(calls[-1:], scene.table.names, scene.table.seat)
    return headlines.subject_news(
        scene.public_events(scene.fresh_from), scene.table.names, scene.table.seat
    )


def _is_a_gazette(scene: Scene) -> bool:
    """Above all else: a question, or what came of a reply, would come first."""
    if scene.is_refusal or scene.receipt.played or scene.receipt.has_stopped or scene.is_new:
        return False
    is_plain = scene.kind in ("notice", "receipt", "chat")
    return scene.is_gazette and is_plain and not scene.letter.all(topics.Announcement)

"""A lobby's mails. The invitation's buttons come before the host's note, which may be long."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.common.text import fill
from games.models import Game, Invitation
from games.notices import picture, topics
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Content, Item, Link, Option, Section
from games.presenters.svg.board import example_table
from games.presenters.text.clubs import when_it_starts
from games.presenters.text.early_choices import table_rule
from games.presenters.text.terms import listing
from games.presenters.text.times import span_text
from games.selectors import clubs, lobby

Status = Invitation.Status


def invitation_mail(context: MailContext, game: Game) -> Content | None:
    places = list(game.invitations.filter(player__banned_at=None).select_related("player"))
    own = next((each for each in places if each.player == context.player), None)
    if game.status != Game.Status.LOBBY or not own:
        return None
    who = next((each.name for each in places if each.player_id == game.host_id), "Tortuga")
    joined = [each for each in places if each.status == Status.JOINED]
    invited = [each for each in places if each.status == Status.INVITED]
    opening = [fill(_("{who} invites you to a game of Tortuga 1667."), who=who), what_it_is()]
    subject = _("{who} invites you to play")
    is_new = not game.club or bool(own.typed_address)
    if game.club:
        who = next((each.name for each in places if each.player_id == game.club.caller_id), "")
        subject = _("{who} invites you to a rematch") if who else _("The club’s next game")
        sentence = _("{who} invites you to a rematch of “{game}”.")
        sentence = sentence if who else _("“{game}” is calling its next game.")
        if any(each.is_moved for each in context.all(topics.Invite)):
            subject = _("The next game has a new time")
            sentence = _("{who} has given the next game of “{game}” a new time.")
        opening = [
            fill(sentence, who=who, game=game.club.name),
            when_it_starts(game, context.player.zone),
            _("You have said yes.") if own in joined else "",
            what_it_is() if is_new else "",
        ]
    others = sum(each.player != context.player for each in invited)
    facts = [_company(joined, others), _length(game, joined + invited)]
    sections = [
        Section(lines=opening),
        answer(context, reverse("invitation_link", args=[context.link_token])),
        _note(context, game, who),
        Section(lines=[*facts, *terms(game), _membership(context, game)]),
        _example() if is_new else Section(),
        Section(after=[_hosts_address(game, own), do_not_forward(), credit()]),
    ]
    return Content("invite", fill(subject, who=who), sections)


def _membership(context: MailContext, game: Game) -> str:
    if not game.club or clubs.is_inside(clubs.row_of(game.club, context.player)):
        return ""
    return _("A yes also puts you in this table’s club, whose members are asked to each game.")


def _example() -> Section:
    return Section(
        after=[_("Here is an example game, with made-up players.")],
        picture=picture.board_png(*example_table()),
        alt=_("An example of the board: two ships, an island and a row of five cards."),
        only="html",
    )


def credit() -> str:
    return _("Tortuga is an unofficial fan implementation of Tortuga 1667.")


def do_not_forward() -> str:
    return _("Do not forward this mail: whoever has it can take your seat.")


def what_it_is() -> str:
    return _(
        "It is a game of pirates with secret loyalties, played by mail over days. "
        "We write when it is your turn, and a move takes a minute or two."
    )


def terms(game: Game) -> list[str]:
    """What someone agrees to by joining."""
    return [_clock(game), *table_rule(game), _whispers(game), _group_chat(game)]


def answer(context: MailContext, path: str) -> Section:
    link = Link(_("Join or decline"), site_url(context, path))
    section = Section(link=link, look="buttons", secret=True)
    if context.takes_replies and link.url:
        section.after = [_("Or just reply “join” or “decline”.")]
    elif context.takes_replies:
        section.after = [_("Or just reply.")]
        section.options = [
            Option(pgettext("to type", "join"), _("Take your seat")),
            Option(pgettext("to type", "decline"), _("Sit this game out")),
        ]
    return section


def _note(context: MailContext, game: Game, who: str) -> Section:
    if not (note := lobby.note_for(context.player, game)):
        return Section()
    lines = [fill(_("{who}, the host, writes:"), who=who), f"“{note}”"]
    return Section(lines=lines, look="quote", secret=True)


def _company(joined: list[Invitation], others: int) -> str:
    """Those who have not answered are only counted. Someone may go by their address."""
    names = listing([each.name.partition("@")[0] or each.name for each in joined])
    line = fill(_("At the table so far: {names}."), names=names) if joined else ""
    more = ngettext("{count} other person is invited.", "{count} other people are invited.", others)
    return f"{line} {fill(more, count=others)}" if others else line


def _length(game: Game, places: list[Invitation]) -> str:
    if not (estimate := lobby.estimate(game, places)):
        return ""
    sentence = ngettext(
        "If everyone joins, the game should take about {days} day.",
        "If everyone joins, the game should take about {days} days.",
        estimate.days,
    )
    return fill(sentence, days=estimate.days)


def _clock(game: Game) -> str:
    if not game.turn_time:
        return ""
    text = _("You have {time} for each decision.")
    if game.clock == Game.Clock.WAKING:
        text = _("You have {time} for each decision, counting only your waking hours.")
    return fill(text, time=span_text(game.turn_time))


def _whispers(game: Game) -> str:
    if not game.has_whispers:
        return ""
    return _(
        "Whispers are on: the table sees who whispers to whom, "
        "and the words are opened to all the players at the end."
    )


def _group_chat(game: Game) -> str:
    if not hasattr(game, "group_chat"):
        return ""
    return _(
        "This game’s public news is also posted to the group’s own chat. Talk and secrets are not."
    )


def _hosts_address(game: Game, place: Invitation) -> str:
    """So that a friend can tell who is asking. Only for someone whose address the host typed."""
    if not (game.host and place.typed_address) or game.club_id:
        return ""
    return fill(_("The host’s address is {address}."), address=game.host.email)


def lobby_talk_mail(context: MailContext, subject: str) -> Content:
    speakers = listing(list(dict.fromkeys(each.speaker for each in context.lobby_talk)))
    line = fill(_("While the crew gathers, there is word from {names}."), names=speakers)
    url = site_url(context, reverse("invitation_link", args=[context.link_token]))
    answer = Section(link=Link(_("Answer in the lobby"), url), look="buttons", secret=True)
    if context.takes_replies:
        answer.after = [_("Or reply with “say” and your words. Everyone in the lobby reads them.")]
        say = pgettext("to type", "say") + " "
        answer.options = [] if url else [Option(say, _("Answer in the lobby"))]
    talk = Section(items=lobby_items(context.lobby_talk), look="story", secret=True)
    return Content("chat", subject, [Section(lines=[line], only="text"), talk, answer])


def lobby_items(lines: list[lobby.Line]) -> list[str | Item]:
    """Nobody has a seat yet, so colours go by who spoke first."""
    speakers = list(dict.fromkeys(each.speaker for each in lines))
    return [
        Item(each.text, who=each.speaker, seat=speakers.index(each.speaker) + 1, style="talk")
        for each in lines
        if each.text
    ]

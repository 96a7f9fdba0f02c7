"""What forms rest on, and how to say that it has changed. See `stale_forms`."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Game, GroupChat, Invitation, Tenure
from games.orders.notation import Kind, ParsedOrder
from games.presenters.text.times import absence_ahead, moment_text
from games.selectors.lobby import bots_for, note_for
from games.views.stale_forms import Fact


def pause(game: Game) -> dict[str, Fact]:
    """A second pause is not the one that the page showed."""
    turns = game.audit_entries.filter(kind__in=("paused", "resumed")).count()
    if game.status == Game.Status.PAUSED:
        return {"pause": Fact(turns, _("The game has been paused."))}
    return {"pause": Fact(turns, _("The game has been resumed."))}


def stage(game: Game) -> dict[str, Fact]:
    news = _("The game is over.") if game.is_over else _("The game has started.")
    return {"stage": Fact((game.is_over, bool(game.started_at)), news)}


def holders(game: Game, seat: int | None = None) -> dict[str, Fact]:
    sentence = _("Seat {seat} now belongs to {name}.")
    return {
        f"holder-{each.number}": Fact(each.pk, fill(sentence, seat=each.number, name=each.name))
        for each in game.tenures.current()
        if seat in (None, each.number)
    }


def questions(game: Game, seat: int | None = None) -> dict[str, Fact]:
    """Each seat's open question, and the extra time that it has been given."""
    asked, found = {each.seat: each for each in game.decisions.all()}, {}
    for tenure in game.tenures.current():
        if seat not in (None, tenure.number):
            continue
        if decision := asked.get(tenure.number):
            news = fill(_("{name} has a new question now."), name=tenure.name)
            found[f"asked-{tenure.number}"] = Fact(f"#{decision.number}", news)
            news = fill(_("{name} has been given more time already."), name=tenure.name)
            found[f"extension-{decision.number}"] = Fact(decision.extension, news)
        else:
            news = fill(_("{name} is no longer awaited."), name=tenure.name)
            found[f"asked-{tenure.number}"] = Fact(None, news)
    return found


def open_questions(game: Game) -> dict[str, Fact]:
    """For an act on all who are awaited, which is still right when some of them have answered."""
    found = questions(game).items()
    return {name: fact for name, fact in found if fact.value is not None}


def absence(tenure: Tenure) -> dict[str, Fact]:
    if tenure.leaves_at and tenure.returns_at:
        plan = (tenure.leaves_at.timestamp(), tenure.returns_at.timestamp(), tenure.will_stop_clock)
        return {"absence": Fact(plan, absence_ahead(tenure.leaves_at, tenure.returns_at))}
    if not tenure.away_until:
        return {"absence": Fact(None, _("You are no longer away."))}
    news = fill(_("You are away until {when}."), when=moment_text(tenure.away_until, zone=True))
    return {"absence": Fact((tenure.away_until.timestamp(), bool(tenure.stand_in_since)), news)}


def orders(given: Mapping[Kind, ParsedOrder]) -> dict[str, Fact]:
    """The news names no order, since a message is shown even while secrets are hidden."""
    news = _("You have given another order of that kind. Look at it before you change it.")
    return {f"order-{kind}": Fact(given.get(kind), news) for kind in Kind}


def crew(game: Game) -> dict[str, Fact]:
    joined = list(game.invitations.filter(status=Invitation.Status.JOINED))
    names = ", ".join(each.name for each in joined)
    news = fill(_("These have joined now: {names}."), names=names)
    bots = bots_for(game, len(joined))
    return {
        "crew": Fact([each.pk for each in joined], news),
        "bots": Fact(bots, fill(_("Bots at the table now: {count}."), count=bots)),
    }


def place(invitation: Invitation) -> dict[str, Fact]:
    sentence = _("{name} is now listed as “{status}”.")
    news = fill(sentence, name=invitation.name, status=invitation.get_status_display())
    return {f"place-{invitation.pk}": Fact(str(invitation.status), news)}


def note(game: Game) -> dict[str, Fact]:
    text = note_for(None, game)
    news = fill(_("The note now says: “{text}”"), text=text) if text else _("The note is gone.")
    return {"note": Fact(text, news)}


def group_chat(game: Game) -> dict[str, Fact]:
    chat = GroupChat.objects.filter(game=game).first()
    news = _("Another group chat is on now.") if chat else _("The group chat is off now.")
    return {"chat": Fact(chat and chat.url, news)}

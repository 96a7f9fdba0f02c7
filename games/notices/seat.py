"""The one mail that tells a seat all that it is owed: a turn, a receipt, a result or a notice."""

from django.utils.translation import gettext as _

from games.common.errors import UnreadableGame
from games.notices import (
    ahead,
    announcements,
    answering,
    choices,
    early_choice,
    gazette,
    help,
    lead,
    news,
    orders,
    position,
    read_back,
    result,
    subjects,
    touched,
    vote_ahead,
    votes,
    whispers,
    zone,
)
from games.notices.letter import Letter
from games.notices.scene import Scene
from games.notices.sections import Content, Section


def seat_mail(letter: Letter) -> Content:
    try:
        return _with_the_table(letter)
    except UnreadableGame:
        if not (letter.game and letter.game.is_over):
            raise  # It stays owed, until the game is mended or ended.
        lines = [_("This game is over. A fault of ours keeps us from showing its table.")]
        sections = [Section(lines=lines, look="lead"), *announcements.sections(letter)]
        return Content("result", _("The game is over"), sections)


def _with_the_table(letter: Letter) -> Content:
    scene = Scene(letter)
    letter.tells_news = scene.tells_news
    letter.ahead_version = scene.ahead_version
    view, wanted = scene.table.view, scene.wanted
    offer = answering.offer_of(scene)
    buttons = answering.buttons(scene, offer)
    moments, heading = lead.moments(scene), subjects.heading(scene)
    unmasked = result.told(scene)
    reports = orders.reports(letter, scene.table.names, but=ahead.lapsed(scene))
    asked_ahead = vote_ahead.kinds(scene)
    ballots = vote_ahead.sections(scene, asked_ahead)
    leads_with_votes = not (scene.has_choices or scene.is_new or scene.kind == "confirm")
    habits = [each for each in votes.to_repeat(scene) if each.kind not in asked_ahead]
    offered_above = [*asked_ahead, *(each.kind for each in habits)]
    first_screen = [
        Section(lines=[f"{heading}."] * (scene.kind == "chat"), only="text"),
        *lead.outcome(scene),
        *([] if scene.is_asking else early_choice.sections(scene)),
        lead.welcome(scene),
        *announcements.sections(letter),
        *(read_back.sections(letter) if scene.kind != "reminder" else []),
        reports if not scene.has_choices else Section(),
        touched.section(scene),
        lead.mentions(scene),
        *moments,
        ahead.lapse(scene),
        lead.question(scene),
        gazette.forecast(scene),
        result.revelation(scene, unmasked),
        lead.standing(scene),
        *(read_back.sections(letter) if scene.kind == "reminder" else []),
        *(ballots if leads_with_votes else []),
        buttons,
        votes.in_one_reply(scene),
        *([] if leads_with_votes else ballots),
        votes.same_again(scene, habits),
    ]
    is_introduced = any(each.nation == view.loyalty for each in moments)
    shows_hand = sum(len(option.cards) for option in buttons.options) < len(view.hand)
    story = gazette.day(scene) if scene.is_gazette else []
    leads_with_story = not (scene.has_choices or scene.is_new)  # To choose, one needs the table.
    below = [
        zone.question(scene),
        *(early_choice.sections(scene) if scene.is_asking else []),
        result.running_score(scene),
        *result.sections(scene, unmasked),
        _warning(),
        whispers.house_rule(scene),
        *([help.rules_in_brief()] if _needs_briefing(scene) else []),
        *(story if leads_with_story else []),
        *position.secrets(scene, is_introduced=is_introduced, shows_hand=shows_hand),
        reports if scene.has_choices else Section(),
        Section() if scene.is_gazette else news.talk(scene),
        Section() if scene.is_gazette else news.more_talk(letter.has_more_talk),
        *position.board(scene),
        *([] if leads_with_story else story),
        Section() if scene.is_gazette else news.happenings(scene),
        answering.more(scene, offer),
        *(orders.plans(letter, scene.table, offered_above) if _offers_orders(scene) else []),
        answering.small_print(scene, buttons),
    ]
    asked_for = [
        *([help.commands(seated=True)] if "help" in wanted else []),
        *([help.orders()] if "orders" in wanted else []),
        *(help.rules(view.options) if "rules" in wanted else []),
    ]
    for section in asked_for:
        section.secret = True  # Or the text part would open with it, whole.
    sections = [*first_screen, *asked_for, *below]
    content = Content(scene.kind, subjects.subject(scene, heading), sections, heading=heading)
    content.offered = offer.stored if offer else []
    content.votes_ahead = [*map(str, asked_ahead)] * vote_ahead.takes_a_bare_card(scene)
    if scene.decision:
        content.decision, content.cards = scene.decision.number, choices.numbered_cards(view)
    return content


def _warning() -> Section:
    text = _(
        "This mail is for you alone: whoever has it can see your secrets and play your seat. "
        "Do not forward it or reply to all."
    )
    return Section(after=[text])


def _needs_briefing(scene: Scene) -> bool:
    return scene.is_new and scene.table.game.is_live and "rules" not in scene.wanted


def _offers_orders(scene: Scene) -> bool:
    """Never in a first mail, which has the game itself to teach."""
    is_present = scene.table.game.is_live and not scene.table.tenure.stand_in_since
    follows_a_move = bool(scene.letter.reports or scene.receipt.played)
    is_asked = bool(scene.wanted & {"orders", "plans", "status"})
    is_free = not (scene.decision or scene.is_ahead or scene.is_new)
    return is_present and (is_asked or (follows_a_move and is_free))

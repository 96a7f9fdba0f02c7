"""Where things stand: what the reader alone holds and knows, and the board for all to see."""

from itertools import groupby

from django.utils.translation import gettext as _

from engine import events as e
from games.common.text import fill
from games.notices import tips
from games.notices.picture import board_png
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.presenters.text import briefing, terms
from games.presenters.text.cards import card_name
from games.presenters.text.table import table_lines
from games.presenters.text.talk import claim_text
from games.selectors.claims import standing

_MOST_CLAIMS = 10


def claims(mail: SeatMail) -> list[Section]:
    """What still stands of earlier talk, for a reader who has to choose."""
    if not (mail.is_a_question or "status" in mail.wanted):
        return []
    names, just_told = mail.table.names, {each.id for each in mail.story.talk}
    found = [
        each
        for each in standing(mail.table)
        if each.seat != mail.table.seat and each.message not in just_told
    ]
    lines = [
        f"{names[seat]}: " + " ".join(claim_text(each.code, names) for each in theirs)
        for seat, theirs in groupby(found[-_MOST_CLAIMS:], lambda each: each.seat)
    ]
    return [Section(after=[_("Claimed earlier:"), *lines] if lines else [], secret=True)]


def board(mail: SeatMail) -> list[Section]:
    """In words it leaves out the score and the Armada, which stand above."""
    if not mail.shows_table:
        return []
    lines = table_lines(mail.table.view, mail.table.names)
    picture = board_png(mail.table.public_view, mail.table.names)
    return [
        Section(
            _("The table"),
            items=lines[1:] if mail.table.view.winner else lines[1:-1],
            only="text",
            secret=True,
        ),
        Section(picture=picture, alt="\n".join(lines), only="html", secret=True),
    ]


def secrets(mail: SeatMail) -> list[Section]:
    """Less what the mail has shown above."""
    view = mail.table.view
    if not mail.shows_table or mail.table.game.is_over or not (view.me and view.loyalty):
        return []
    if mail.is_gazette and not (mail.is_asking or mail.is_ahead or mail.is_new):
        return []
    is_introduced = any(isinstance(each, e.Dealt | e.LoyaltyDealt) for each in mail.news)
    facts = [] if is_introduced else [briefing.loyalty_line(view.loyalty)]
    if "status" in mail.wanted:
        facts.append(briefing.goal(view.loyalty))
    seen = [slot for slot in view.row if slot.card]
    known = _("Slot {slot} is {card}.")
    facts += [fill(known, slot=each.slot, card=card_name(each.card)) for each in seen if each.card]
    if view.me.holds:
        facts.append(
            fill(_("You hold: {card}."), card=terms.listing(map(card_name, view.me.holds)))
        )
    cards = [*(each.card for each in seen if each.card), *view.me.holds]
    rules = [tips.on_a_card(card, mail) for card in cards]
    # Two alike have one button, and El Dorado may play both.
    is_voting = mail.is_asking and view.vote and len(set(view.hand)) == len(view.hand)
    hand = () if is_voting else view.hand
    if hand:
        lesson = _("A vote card has a part for attacks, one for brawls and one for mutinies.")
        rules.append(mail.context.once("hand", lesson))
    named = fill(_("Your vote cards: {hand}."), hand=terms.vote_card_names(hand)) if hand else ""
    return [
        Section(lines=[" ".join(facts), named], after=rules, secret=True, only="text"),
        Section(
            "", [" ".join(facts)], after=rules, cards=hand, look="sealed", secret=True, only="html"
        ),
    ]

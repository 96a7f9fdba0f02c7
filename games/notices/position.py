"""Where things stand: the board for all to see, and what the reader alone holds and knows."""

from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.picture import board_png
from games.notices.seat_mail import SeatMail
from games.notices.sections import Item, Section
from games.presenters.text import briefing, terms
from games.presenters.text.cards import card_name, named_rule, rule_line
from games.presenters.text.table import known_cards, table_lines


def board(mail: SeatMail) -> list[Section]:
    if not mail.is_full:
        return []
    view, title = mail.table.view, _("The table")
    lines = table_lines(view, mail.table.names)
    picture = board_png(mail.table.public_view, mail.table.names)
    held = dict.fromkeys(card for player in view.players for card in player.holds)
    own = view.me.holds if view.me else ()
    others = [] if mail.table.game.is_over else [card for card in held if card not in own]
    return [
        Section(title, items=[*lines], only="text", secret=True),
        Section(title, picture=picture, alt="\n".join(lines), only="html", secret=True),
        Section(after=[named_rule(card, view.options) for card in others], secret=True),
    ]


def secrets(mail: SeatMail, *, is_introduced: bool, shows_hand: bool) -> list[Section]:
    """Less what the first screen has shown."""
    view = mail.table.view
    if not mail.is_full or mail.table.game.is_over or not (view.me and view.loyalty):
        return []
    side = f"{briefing.loyalty_line(view.loyalty)} {briefing.goal(view.loyalty)}"
    seen = [slot.card for slot in view.row if slot.card]
    items: list[str | Item] = [
        Item(line, rule_line(card, view.options))
        for line, card in zip(known_cards(view), seen, strict=True)
    ]
    items += [
        Item(fill(_("You hold: {card}."), card=card_name(card)), rule_line(card, view.options))
        for card in dict.fromkeys(view.me.holds)
    ]
    title, hand = _("Your secrets"), view.hand if shows_hand else ()
    named = fill(_("Your vote cards: {hand}."), hand=terms.vote_card_names(view.hand))
    lines = [] if is_introduced else [side]
    lesson = _(
        "These are your vote cards. Each has one part for attacks, one for brawls and one for "
        "mutinies."
    )
    drawn = [*lines, lesson] if mail.is_new else lines
    return [
        Section(title, [*lines, named], items, secret=True, only="text"),
        Section(title, drawn, items, cards=hand, look="sealed", secret=True, only="html"),
    ]

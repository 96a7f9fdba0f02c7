"""The gazette's parts of a seat's mail: the headline, the story, and when the turn should come."""

from collections.abc import Callable, Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from games.notices import news
from games.notices.scene import Scene
from games.notices.sections import Item, Section
from games.presenters.text import story
from games.presenters.text.gazette import forecast_line
from games.selectors.forecast import next_turn
from games.selectors.gazette import a_day, is_private
from games.selectors.talk import Said, what_fits

MOST_BYTES = 16_000  # Of moves. Talk has its own room, in `selectors/talk.py`.
_MARKUP = " " * 250  # What a part may cost in HTML, beyond a plain line.


def headline(scene: Scene) -> str:
    return story.headline(scene.steps, scene.names, scene.seat)


def forecast(scene: Scene) -> Section:
    if not scene.is_gazette or scene.has_choices:
        return Section()
    at = next_turn(scene.game, scene.letter.tenures, scene.seat, timezone.now())
    return Section(lines=[forecast_line(at, scene.letter.player.zone, timezone.now())])


def day(scene: Scene) -> list[Section]:
    bots = [each.number for each in scene.letter.tenures if each.is_bot]
    talk, options = scene.letter.talk, scene.view.options
    if "gazette" in scene.wanted:  # With what they have heard before, but no whisper twice.
        again = [each for each in a_day(scene.tenure, timezone.now())[1] if not is_private(each)]
        again = what_fits(again[::-1], MOST_BYTES // 2)
        talk = sorted({each.id: each for each in (*again, *talk)}.values())
    parts = story.story(scene.steps, talk, scene.names, scene.seat, options, bots)
    if parts and parts[0].kind != "heading":
        parts.insert(0, story.Part("heading", _("The day at the table")))
    told = sections(parts, lambda said: news.said_item(said, scene), MOST_BYTES)
    return [*told, news.more_talk(scene.letter.has_more_talk)]


def sections(
    parts: Sequence[story.Part], quote: Callable[[Said], Item], most_bytes: int
) -> list[Section]:
    """All its talk, and as many of its last moves as fit. It is kept off the lock screen."""
    moves = [Item(part.text, _MARKUP) for part in parts if not part.said]
    kept = news.latest(moves, most_bytes)
    left_out = [each for each in kept if isinstance(each, str)]
    to_skip = len(moves) - len(kept) + len(left_out)
    found = [Section(after=left_out, secret=True)]
    for part in parts:
        if to_skip and not part.said:
            to_skip -= 1
            continue
        last = found[-1]
        if part.kind == "heading":
            found.append(Section(part.text, secret=True))
        elif part.kind == "rule" and last.look == "plain":
            last.after.append(part.text)
        elif part.said and last and last.look == "quote":
            last.items.append(quote(part.said))
        elif part.said:
            title = "" if last else last.title  # An empty section is not shown.
            found.append(Section(title, items=[quote(part.said)], look="quote", secret=True))
        elif last:
            found.append(Section(lines=[part.text], secret=True))
        else:
            last.lines.append(part.text)
    return found

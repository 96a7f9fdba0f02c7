"""Does what a reply asks for. Each channel calls `obey` with the text that was typed."""

from collections.abc import Sequence

from django.utils import translation
from django.utils.translation import gettext as _

from games.common.parsing import tongues
from games.models import Mail, Offer
from games.reader import answers
from games.reader.answers import Answer, read_answer
from games.reader.courtesy import stray_lines
from games.reader.plans import ALWAYS_DONE, SAY, TALK, Cause, Command, Doubt, Plan, Reply
from games.reader.reply import MAX_TYPED, read_reply
from games.reader.situation import Situation
from games.replies import doing, early_choices, read_backs, receipts
from games.replies.commands import leaving_ends_the_game
from games.replies.context import Context
from games.replies.receipts import Receipt
from games.replies.situations import Typed, situation_of
from games.selectors.offers import played_already, unposted_words, why_read_back_closed
from games.services.accounts import preferences

_ATTEMPTS = (Cause.NO_SUCH_CARD, Cause.INCOMPLETE, Cause.LATE)


def obey(typed: Typed, receipt: Receipt, answered: Mail) -> None:
    situation = situation_of(typed)
    context = Context(typed.player, typed.game, typed.tenure, situation, receipt, answered)
    receipt.ahead = None if early_choices.is_too_late(context) else situation.ahead
    text, unread = _text_and_rest(typed, situation)
    _take_up_their_language(text, context)
    reply = _read(typed, text, unread, context)
    if not answered.read_back:
        # In answer to a whisper, a yes is for whoever whispered.
        is_yes = not situation.whisperers and read_answer(text[:MAX_TYPED], situation) == Answer(
            answers.YES
        )
        if is_yes and _is_mere_talk(reply):
            reason = _(
                "That mail asked for no yes, so nothing was done. To talk, begin with “say”."
            )
            receipt.refuse(reason, is_public=True)
        else:
            _heed(reply, context, answered)
    elif answer := _answer_to(answered.read_back, text, unread, situation):
        _heed_answer(answer, answered.read_back, reply, context, answered)
    else:
        _heed(reply, context, answered)
    if receipt.read_back and not receipt.read_back.pk:
        read_backs.note_lines(receipt.read_back, [*text.split("\n"), *unread])


def obey_only_stop(typed: Typed, receipt: Receipt) -> None:
    """For a mail that gives no other power any more."""
    context = Context(typed.player, typed.game, None, situation_of(typed), receipt)
    text, _unread = _text_and_rest(typed, context.situation)
    doing.carry_out(read_reply(text, context.situation).sure.only("stop"), context, None)


def _text_and_rest(typed: Typed, situation: Situation) -> tuple[str, list[str]]:
    """The text to read, and the lines outside it that we cannot account for."""
    text, rest = typed.text, f"{typed.left_out}\n\n{typed.below}"
    if not stray_lines(text[:MAX_TYPED].split("\n"), situation) and typed.below:
        text, rest = f"{text}\n\n{typed.below}".strip(), typed.left_out
    if len(rest) > MAX_TYPED:
        return text, [rest.strip()[:MAX_TYPED]]
    return text, stray_lines(rest.split("\n"), situation)


def _take_up_their_language(text: str, context: Context) -> None:
    if context.player.has_chosen_language:
        return
    if language := tongues.written_in(text[:MAX_TYPED], context.situation.players):
        preferences.set_language(context.player, language)
        translation.activate(language)  # The caller's override puts the old one back.


def _read(typed: Typed, text: str, unread: Sequence[str], context: Context) -> Reply:
    reply = read_reply(text, context.situation)
    if unread:
        return reply.asking_first(Doubt(Cause.STRAY, unread[0]))
    is_under_the_quote = text != typed.text  # Where a firm's footer may stand too.
    if (is_under_the_quote and reply.sure.only(*TALK)) or (
        reply.sure.only("leave") and leaving_ends_the_game(context)
    ):
        return reply.asking_first()
    return reply


def _heed(reply: Reply, context: Context, answered: Mail) -> None:
    receipt, decision = context.receipt, answered.question.decision
    if any(each.only("post") for each in (reply.sure, *reply.likely[:1])):
        if not (words := unposted_words(context.player, context.game)):
            receipt.refuse(_("We hold no words of yours to post. Write them after “say”."))
            return
        reply = Reply(likely=(Plan(commands=(Command(SAY, words),)),))
    if reply.likely:
        warning = receipts.explain(reply.doubt) if reply.doubt else ""
        read_backs.ask(reply.likely, warning, context, answered)
    elif reply.doubt:
        _refuse(reply.doubt, context, decision)
    else:
        receipt.is_plain_talk = bool(reply.sure) and not reply.sure.without(*TALK)
    doing.carry_out(reply.sure, context, decision)


def _refuse(doubt: Doubt, context: Context, decision: int | None) -> None:
    receipt, is_unasked = context.receipt, context.situation.kind is None
    if context.tenure and is_unasked and doubt.cause in _ATTEMPTS:
        receipt.refuse(doing.too_late(context.game, decision), is_public=True)
        receipt.show.append("missed")
        return
    if doubt.cause in _ATTEMPTS and early_choices.is_too_late(context):
        receipt.refuse(played_already(), is_public=True)
        return
    receipt.opening = _("We could not be sure what your reply means, so nothing was done.")
    receipt.refuse(receipts.explain(doubt), is_public=doubt.cause in receipts.PUBLIC_CAUSES)
    if not context.game:
        receipt.problems.append(_("To play or talk, answer that game’s latest mail."))
    if decision is not None and is_unasked:
        receipt.problems.append(doing.too_late(context.game, decision))


# The answer to a read-back


def _answer_to(
    read_back: Offer, text: str, unread: Sequence[str], situation: Situation
) -> Answer | None:
    """A line that stood in the reply that we asked about, and stands here too, is a signature."""
    if len(text) > MAX_TYPED:
        return None
    first, *others = text.split("\n")
    answer = read_answer("\n".join([first, *read_backs.new_lines(read_back, others)]), situation)
    if not answer or answer.rest:
        answer = read_answer(text, situation)
    if answer and answer.says != answers.NO and (new := read_backs.new_lines(read_back, unread)):
        return answer._replace(rest=f"{answer.rest}\n{new[0]}".strip())
    return answer


def _heed_answer(
    answer: Answer, read_back: Offer, whole: Reply, context: Context, answered: Mail
) -> None:
    """`whole` is the same text, read as an ordinary reply."""
    rest = read_reply(answer.rest, context.situation) if answer.rest else Reply()
    number = read_backs.number_of(read_back, answer)
    if answer.says == answers.NO:
        read_backs.decline(read_back, context, is_corrected=bool(answer.rest))
        if answer.rest:
            _heed(rest, context, answered)
    elif answer.says == answers.NUMBER and not number and not _is_mere_talk(whole):
        # It may be a card, or count the readings from the top.
        _heed(whole.asking_first(), context, answered)
    elif not (
        rest.likely
        or rest.doubt
        or rest.sure.without(*TALK, *ALWAYS_DONE)
        or rest.sure.only("explain")
    ):
        read_backs.accept(read_back, number, context, rest.sure.commands)
    elif rest.sure.without(*TALK):
        _heed(rest.asking_first(), context, answered)
    elif why_read_back_closed(read_back):
        _heed(whole.asking_first(), context, answered)  # Perhaps it is talk that begins with "ok".
    else:
        read_backs.ask_again(read_back, _("That was not a plain yes, so we ask again."), context)


def _is_mere_talk(reply: Reply) -> bool:
    """Whether it holds no move and no command but talk, sure or likely."""
    return not any(plan.without(*TALK) for plan in (reply.sure, *reply.likely))

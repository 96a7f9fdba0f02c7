"""Does what a reply asks for. Each channel calls `obey` with the text that was typed."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.models import Mail, Offer
from games.replies import doing, early_choices, read_backs, receipts
from games.replies.command_table import COMMANDS, KNOWN
from games.replies.commands import leaving_ends_the_game
from games.replies.context import Context
from games.replies.grammar.answers import Answer, Says, read_answer
from games.replies.grammar.courtesy import stray_lines
from games.replies.grammar.plans import Plan, Reply
from games.replies.grammar.reply import MAX_TYPED, ask_first, read_reply
from games.replies.grammar.situation import Cause, Doubt, Situation
from games.replies.grammar.votes_ahead import read_with_votes
from games.replies.receipts import Receipt
from games.replies.situations import Typed, situation_of
from games.selectors.offers import played_already, why_read_back_closed

_ATTEMPTS = (Cause.NO_SUCH_CARD, Cause.INCOMPLETE, Cause.UNKNOWN_NAME, Cause.UNCLEAR_NAME)


def obey(typed: Typed, receipt: Receipt, answered: Mail) -> None:
    situation = situation_of(typed)
    context = Context(typed.player, typed.game, typed.tenure, situation, receipt, answered)
    receipt.ahead = None if early_choices.is_too_late(context) else context.situation.ahead
    text, unread = _text_and_rest(typed, situation)
    if answered.read_back:
        answer = _answer_to(answered.read_back, text, unread, situation)
    else:
        answer = _answer(text, unread, situation)
    reply = read_with_votes(text, situation, KNOWN, typed.question.votes)
    reply = _beside(reply, unread)
    if text != typed.text and any(COMMANDS[each.name].is_talk for each in reply.commands):
        reply = ask_first(reply, None, KNOWN)  # Under the quote, a firm's footer may stand too.
    if any(each.name == "leave" for each in reply.commands) and leaving_ends_the_game(context):
        reply = ask_first(reply, None, KNOWN)
    if answer and answer.says is Says.YES_BUT and _has_closed(answered.read_back):
        answer = None  # Perhaps it is talk that happens to begin with "ok".
    if typed.question.whisperers and not answered.read_back:
        answer = None  # A yes is for whoever whispered.
    if answer and answered.read_back:
        _heed_answer(answer, answered.read_back, reply, context, answered)
    elif answer and answer.says is Says.YES and not answer.rest and _is_mere_talk(reply):
        receipt.refuse(
            _("That mail asked for no yes, so nothing was done. To talk, begin with “say”."),
            is_public=True,
        )
    else:
        _heed(reply, context, answered)
    if receipt.read_back and not receipt.read_back.pk:
        read_backs.note_lines(receipt.read_back, [*text.split("\n"), *unread])


def _text_and_rest(typed: Typed, situation: Situation) -> tuple[str, list[str]]:
    """The text to read, and the lines outside it that we cannot account for."""
    text, rest = typed.text, f"{typed.left_out}\n\n{typed.below}"
    if not stray_lines(text[:MAX_TYPED].split("\n"), situation) and typed.below:
        text, rest = f"{text}\n\n{typed.below}".strip(), typed.left_out
    if len(rest) > MAX_TYPED:
        return text, [rest.strip()[:MAX_TYPED]]
    return text, stray_lines(rest.split("\n"), situation)


def _beside(reply: Reply, unread: Sequence[str]) -> Reply:
    return ask_first(reply, Doubt(Cause.STRAY, unread[0]), KNOWN) if unread else reply


def _answer(text: str, unread: Sequence[str], situation: Situation) -> Answer | None:
    answer = read_answer(text, KNOWN, situation) if len(text) <= MAX_TYPED else None
    if answer and unread and (answer.rest or answer.says is not Says.NO):
        return Answer(Says.YES_BUT)
    return answer


def _answer_to(
    read_back: Offer, text: str, unread: Sequence[str], situation: Situation
) -> Answer | None:
    """A line that stood in the reply that we asked about, and stands here too, is a signature."""
    first, *others = text.split("\n")
    unsigned = "\n".join([first, *read_backs.new_lines(read_back, others)])
    answer = _answer(unsigned, read_backs.new_lines(read_back, unread), situation)
    return answer if answer and not answer.rest else _answer(text, unread, situation)


def obey_only_stop(typed: Typed, receipt: Receipt) -> None:
    """For a mail that gives no other power any more."""
    context = Context(typed.player, typed.game, None, situation_of(typed), receipt)
    text, _unread = _text_and_rest(typed, context.situation)
    commands = read_reply(text, context.situation, KNOWN).commands
    doing.carry_out(Plan(commands=tuple(c for c in commands if c.name == "stop")), context, None)


def _has_closed(read_back: Offer | None) -> bool:
    return bool(read_back and why_read_back_closed(read_back))


def _heed(reply: Reply, context: Context, answered: Mail) -> None:
    plan = Plan(reply.choice, reply.follow_ups, reply.commands)
    if reply.likely or reply.doubt:
        plan = Plan(commands=tuple(c for c in plan.commands if COMMANDS[c.name].is_always_done))
    if reply.likely:
        warning = receipts.explain(reply.doubt) if reply.doubt else ""
        read_backs.ask(reply.likely, warning, context, answered)
    elif reply.doubt:
        _refuse(reply.doubt, context, answered.question.decision)
    if doing.carry_out(plan, context, answered.question.decision) and reply.has_aside:
        context.receipt.secrets.append(
            _("Your other words were not posted. To talk to the table, begin a line with “say”.")
        )


def _refuse(doubt: Doubt, context: Context, decision: int | None) -> None:
    receipt, is_unasked = context.receipt, context.situation.kind is None
    if context.tenure and is_unasked and doubt.cause in _ATTEMPTS:
        receipt.refuse(doing.too_late(context.game, decision), is_public=True)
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


def _heed_answer(
    answer: Answer, read_back: Offer, whole: Reply, context: Context, answered: Mail
) -> None:
    """`whole` is the same text, read as an ordinary reply."""
    rest = read_reply(answer.rest, context.situation, KNOWN) if answer.rest else Reply()
    listed = [each["number"] for each in read_back.choices if "letter" not in each]
    if answer.says is Says.NO:
        read_backs.decline(read_back, context, is_corrected=bool(answer.rest))
        if answer.rest:
            _heed(rest, context, answered)
    elif answer.says is Says.LETTER and listed:
        _ask_again(read_back, context)
    elif answer.says is Says.NUMBER and len(read_back.choices) == 1:
        _correct(whole, read_back, context, answered)
    elif answer.says is Says.NUMBER and answer.number not in listed:
        # It may be a card, or count the readings from the top.
        plans = (Plan(whole.choice, whole.follow_ups, whole.commands),)
        _correct(Reply(likely=plans) if whole.choice else whole, read_back, context, answered)
    elif answer.says is not Says.YES_BUT and _may_go_with_a_yes(rest):
        read_backs.accept(read_back, answer.number, context, rest.commands)
    elif answer.says in (Says.NUMBER, Says.LETTER):
        _ask_again(read_back, context)
    else:
        _correct(whole, read_back, context, answered)


def _correct(reply: Reply, read_back: Offer, context: Context, answered: Mail) -> None:
    """Neither a yes nor a no. Unless it asks for something else, the question stands."""
    if _is_mere_talk(reply):
        _ask_again(read_back, context)
    else:
        _heed(reply, context, answered)


def _ask_again(read_back: Offer, context: Context) -> None:
    read_backs.ask_again(read_back, _("That was not a plain yes, so we ask again."), context)


def _may_go_with_a_yes(rest: Reply) -> bool:
    if any(each.name == "explain" for each in rest.commands):
        return False  # What is only like a question may be a change of mind.
    declared = [COMMANDS[each.name] for each in rest.commands]
    is_sure = not (rest.choice or rest.likely or rest.doubt or rest.has_aside)
    return is_sure and all(each.is_talk or each.is_always_done for each in declared)


def _is_mere_talk(reply: Reply) -> bool:
    """Whether it holds no move and no command but talk, sure or likely."""
    plans = [Plan(reply.choice, commands=reply.commands), *reply.likely]
    return not any(
        plan.choice or any(not COMMANDS[each.name].is_talk for each in plan.commands)
        for plan in plans
    )

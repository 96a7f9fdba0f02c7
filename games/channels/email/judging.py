"""Whose fault a failed mail is: for SMTP replies, provider errors, webhooks and reports alike.

Servers often send the wrong code, or the wrong words, so an address is dead only if neither says
otherwise. That a refusal is ours is only a guess here: `refusals.py` goes by the evidence first.
"""

import re
from enum import StrEnum

from games import languages


class Blame(StrEnum):
    ADDRESS = "address"  # The answer says that this address takes no mail, now or later.
    US = "us"  # Our quota, account, login, sender or reputation.
    PASSING = "passing"  # The recipient's side, for now: a full mailbox, greylisting.
    UNKNOWN = "unknown"


def _any_of(*patterns: str) -> re.Pattern[str]:
    """In these patterns, ` ~ ` stands for up to three more words of the same sentence."""
    source = "|".join(patterns).replace(" ~ ", r"[:,]?(?: [^\s.;]+){0,3} ")
    return re.compile(source, re.IGNORECASE)


_LONGEST = 4_000
# Anyone can choose these, as in quota@blocked.example.
_NAMES = _any_of(
    r"https?://\S+",
    r"<[^<>\s]*>",
    r"(?:\"[^\"@]{0,64}\"|(?<![^\s<>\"(),;:])[^\s<>\"(),;:@]*+)@[\w.-]*\w",
    r"(?<![\w.-])[\w.-]*+\[(?:\d+(?:\.\d+){3}|(?:ipv6:)?[\da-f]*:[\da-f:]+)\]",
    r"(?<![\w.-])(?:[\w-]++\.)+[^\W\d][\w-]*+",
    r"(?<=user: )\"[^\"]*\"",
)
_NEXT_LINE = re.compile(r"(?<=\s)[245]\d\d(?:-(?:[245]\.\d\.\d+)?| [245]\.\d\.\d+(?= [a-z]))")
_REPLY_CODE = re.compile(r"(?:^\W*|[:;] ?['\"]?)([245]\d\d)(?![\w.])")
_STATUS = re.compile(r"(?<![\d.])([45])\.(\d\.\d{1,3})(?!\.?\d)")

_BOX = r"(?:mail ?box|inbox|maildir|mail ?folder|storage|disk)"
_WHO = (
    r"(?<!\bip )(?<!your )"
    r"(?:user|recipient|rcpt|mail ?box|address(?:ee)?|account|alias|local.?part)s?"
)
_SENDER = r"(?:sender(?:'s)?|envelope.from|mail from|return.path|reply.?to|'from'|from address)"
_SHUT = r"(?:disabled|suspended|deactivated|inactive|closed|locked|frozen|paused|discontinued)"

_OUR_SENDER_OR_LOGIN = _any_of(
    rf"(?<!to )(?<!to the ){_SENDER} ~ "
    r"(?:reject|refus|denied|unknown|invalid|not |doesn|does not)",
    rf"{_SENDER} ~ (?:verif|block|signature|rate|quota|limit|over ?quota|{_SHUT})",
    rf"(?:unknown|invalid|bad|no such|unverified|unrout\w+|verify|domain of) {_SENDER}",
    r"not (?:allowed|permitted|authori[sz]ed) to send (?:as|from)|send ?as ?denied|not owned by",
    r"authenticat|\bauth\b|unauthori[sz]ed(?! recipient)|\bcredentials|password|\blog ?in\b",
    r"starttls|\bapi.?(?:key|token)|(?:server|security|access) token",
    r"\b(?:spf|dkim|dmarc|ptr|rdns|helo|ehlo)\b|reverse (?:dns|lookup|host)|client host",
    r"(?:sending|send|submission|relay|outgoing|outbound) ?(?:mails? )?(?:quota|limit|rate)",
    r"limit (?:for|on|of) sending|sen(?:t|ding) too (?:many|much)",
    rf"your (?:\w+ )?(?:account|domain|server) ~ (?:{_SHUT}|blocked|restricted|limited)",
    rf"sending ~ {_SHUT}|pending approval|under review",
    r"not (?:yet )?(?:been )?(?:approved|activated)",
    r"(?:out of|enough|insufficient|maximum) credits|payment required|domain ~ not verified",
    languages.any_of(lambda each: each.mail.sending_limit),
)
_THEIR_SIDE_FOR_NOW = _any_of(
    rf"{_BOX} ~ (?:full|exceed|quota|size limit)|(?:mailbox|folder)_?full|full {_BOX}",
    rf"(?:out of|insufficient|not enough|exceed\w*) ~ {_BOX}|over.{{0,13}}quota",
    r"(?:user|recipient)(?:'s)? (?:has )?(?:exceeded (?:\w+ )?)?quota|gr[ae]y.?list|postgrey",
    r"(?:receiv|gett)ing ~ (?:at a rate|at too|too (?:many|much|quickly|fast))",
    r"(?:recipient|mailbox|receiv\w+)(?:'s)? (?:has exceeded ~ )?"
    r"(?:rate.?limit|receive limit|busy)",
    rf"(?:mailbox|recipient|user) ~ temporarily (?:{_SHUT}|unavailable)",
    languages.any_of(lambda each: each.mail.mailbox_full),
)
_NO_SUCH_USER = _any_of(
    rf"\b{_WHO} ~ (?:unknown|not? ?found|not (?:known|listed|recogni[sz]ed|valid)|invalid)",
    rf"\b(?:{_WHO}|tried to reach) ~ "
    r"(?:(?:does ?n.?t|not) exist|(?:could|can)(?:n.t| ?not) be found|wasn.t found)",
    rf"\b{_WHO} ~ no longer (?:exist|active|valid|available|in use|accept|on\b|here)",
    r"(?:unknown|invalid|illegal|no such|non.?existent|not a valid|bad destination) "
    rf"(?:or \w+ )?(?:local |virtual |e-?mail |final delivery )?{_WHO}\b(?! error)",
    rf"(?:user|recipient|mailbox|(?<!ip )address|tried to reach) ~ {_SHUT}",
    rf"{_SHUT} (?:user|recipient|mailbox)",
    r"(?:user|recipient|recip|mailbox)_?(?:not_?found|unknown)|no_?such_?user|no mailbox",
    r"(?:doesn.t|does not) have an? ~ account|unroute?able address|not our customer",
    # Microsoft's ways of saying that it has no such user.
    r"5\.4\.1 recipient address rejected: access denied|5\.5\.0 requested ~ mailbox unavailable",
    languages.any_of(lambda each: each.mail.no_such_address),
)
_NO_SUCH_DOMAIN = _any_of(
    r"(?:host|domain) ~ (?:unknown|not found|(?:does ?n.?t|not) exist|couldn.t be found)",
    r"(?:unknown|no such|non.?existent|unroute?able) (?:mail )?(?:host|domain)|nxdomain",
    r"null ?mx|no mx\b|domain ~ not accept (?:e-?)?mail(?! from)",
)
_THIS_RECIPIENT_BARRED = _any_of(
    r"(?:recipient|destination)(?: address)? (?:is |was |has been )?(?:on ~ )?(?:block|blacklist)",
    r"blocked by (?:the )?(?:recipient|user)|suppress",
)
_OUR_NAME_OR_VOLUME = _any_of(
    r"\bblocked|(?:block|black|deny).?list|\b(?:dns|r|s|x|p)bl\b|spamhaus|banned|reputation",
    r"\bspam\b|unsolicited|\babuse\b|quota|throttl|rate.?limit|(?:daily|hourly|monthly) ~ limit",
    r"limit ~ (?:exceeded|reached)|(?:exceed|reach)\w* ~ (?:limit|max)|unusual rate",
    r"\b(?:network|ip) ~ not allowed",
    r"too (?:many|much) (?:messages|e?-?mail|connections|requests)",
    rf"account ~ {_SHUT}|{_SHUT} account",
)
_THIS_MAIL = _any_of(
    r"(?:message|mail|header|line) (?:size|length)|too (?:large|big|long)|\bhops?\b"
)
_AGREES_WITH_A_DEAD_CODE = _any_of(rf"account[\w ]{{0,12}} {_SHUT}", r"^[\W\d]*not found\W*$")
_WORD = re.compile(r"[^\W\d]{2}")
_FOR_NOW = _any_of(r"try (?:again )?later|temporar|will (?:be )?retr(?:y|ied)")

# RFC 3463, RFC 7372 and RFC 7505.
_DEAD_CODES = {"1.1", "1.2", "1.3", "1.6", "1.10", "2.1"}
_OUR_CODES = {"1.7", "1.8", "4.5", "7.8", "7.9", *(f"7.{detail}" for detail in range(20, 29))}
_OUR_REPLIES = {"402", "530", "534", "535", "538"}


def judge(words: str) -> Blame:
    """`words` are a server's own, with its reply code first if it gave one."""
    said = " ".join(_NAMES.sub(" ", words[:_LONGEST]).split()).replace(" : ", " ")
    statuses = _STATUS.findall(said)
    codes = {code for _outcome, code in statuses}
    reply = found[1] if (found := _REPLY_CODE.search(said)) else ""
    said = " ".join(_NEXT_LINE.sub(" ", said).split())
    for_now = bool(reply[:1] == "4" or "4" in dict(statuses) or _FOR_NOW.search(said))

    if _OUR_SENDER_OR_LOGIN.search(said) or codes & {"1.7", "1.8"} or reply in _OUR_REPLIES:
        return Blame.US
    if _THEIR_SIDE_FOR_NOW.search(said) or "2.2" in codes:
        return Blame.PASSING
    if _NO_SUCH_DOMAIN.search(said) and for_now:
        return Blame.UNKNOWN  # Our own DNS may be what is down.
    if _says_dead(said, codes):
        if codes & _OUR_CODES:
            return Blame.UNKNOWN
        return Blame.PASSING if for_now else Blame.ADDRESS
    if _THIS_RECIPIENT_BARRED.search(said) or _THIS_MAIL.search(said):
        return Blame.UNKNOWN
    if "2.1" in codes and re.search(r"\brate\b|too many", said, re.IGNORECASE):
        return Blame.PASSING
    if _OUR_NAME_OR_VOLUME.search(said) or codes & _OUR_CODES:
        return Blame.US
    return Blame.UNKNOWN


def _says_dead(said: str, codes: set[str]) -> bool:
    """Words that we do not know may deny their code, so such a code counts for nothing."""
    if _NO_SUCH_DOMAIN.search(said) or _NO_SUCH_USER.search(said):
        return True
    if not codes & _DEAD_CODES:
        return False
    return bool(_AGREES_WITH_A_DEAD_CODE.search(said)) or not _WORD.search(said)

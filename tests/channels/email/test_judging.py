import pytest

from games.channels.email.judging import Blame, judge

ANSWERS = {
    Blame.ADDRESS: """
550 5.1.1 <{address}>: Recipient address rejected: User unknown in local recipient table
550-5.1.1 The email account that you tried to reach does not exist. Please try 550-5.1.1 again
550 5.2.1 The email account that you tried to reach is disabled
550 5.2.1 Account disabled
550 5.4.1 Recipient address rejected: Access denied. AS(201806281) [{host}]
550 5.4.1 <{address}>: Recipient address rejected: Access denied [{host}]
550 5.1.10 RESOLVER.ADR.RecipientNotFound; Recipient {address} not found by SMTP address lookup
550 5.5.0 Requested action not taken: mailbox unavailable
550 5.7.1 No such user!
550 5.1.1
550 no such mailbox
550 User {address} not found
553 sorry, no mailbox here by that name
554 delivery error: dd This user doesn't have a {host} account ({address})
host {host}[192.0.2.1] said: 550 Invalid recipient
unknown user: "quota"
all relevant MX records point to non-existent hosts
Host or domain name not found. Name service error for name={host} type=A: Host not found
556 5.1.10 Domain {host} does not accept mail (nullMX)
Returned to sender: user unknown
550 존재하지 않는 메일 주소입니다
""",
    Blame.US: """
550 5.4.5 Daily user sending limit exceeded. For more information go to https://{host}/x
550 5.4.5 Daily sending quota exceeded
550 5.4.5
You have reached a limit for sending mail. Your message was not sent.
554 5.7.1 Service unavailable; Client host [192.0.2.1] blocked using {host}
554 Your IP is blocked
554 blocked [192.0.2.1]
550 5.7.1 Your network is on our block list
550 5.1.1 Mail from your IP is blacklisted
530 5.7.0 Authentication required
535 5.7.8 Invalid user or password
550 5.1.0 <{address}>: Sender address rejected: User unknown in virtual mailbox table
550 5.1.1 Sender unknown
550 5.7.1 sender address not found in our list
553 5.1.8 Domain of sender address {address} does not exist
550 Sender verify failed: no such user
550 5.7.26 This mail does not pass SPF or DKIM
550 5.7.509 Access denied, sending domain {host} does not pass DMARC verification
550 Account suspended
554 Your account has been disabled
450 4.7.1 <{address}>: Recipient address rejected: Policy Rejection- Quota Exceeded
554 5.2.0 STOREDRV.Submission.Exception: sender is over quota
454 Throttling failure: Maximum sending rate exceeded
421 4.7.0 Too many messages, slow down
422 While your account is pending approval, all recipient addresses must share the same domain
422 Not allowed to send: you have run out of credits
402
429 Too many requests
550 일일 발송 한도를 초과했습니다
""",
    Blame.PASSING: """
552 5.2.2 Mailbox full
550 5.1.1 The mailbox is full
550 5.1.1 <{address}>: user is over quota
552 5.2.2 Quota exceeded
552 Requested mail action aborted: exceeded storage allocation
452 4.2.2 The recipient's inbox is out of storage space
550 5.2.1 This user is getting mail at too high a rate. Try again later.
550 5.2.1 The user you are trying to contact is receiving mail at a rate that prevents delivery
550 5.2.1 Rate limit exceeded
450 4.2.0 <{address}>: Recipient address rejected: Greylisted, see http://{host}/help
450 4.1.1 user unknown
450 No such user
550 Mailbox temporarily disabled
550 받는 사람의 메일함 용량이 초과되었습니다
""",
    Blame.UNKNOWN: """
550
550 {address}
550 Requested action not taken: mailbox unavailable
550 5.7.1 <{address}>: Recipient address rejected
554 5.7.1 <{address}>: Recipient address rejected: Access denied
554 5.7.1 <{address}>: Relay access denied
550 5.1.1 Relaying denied
550 5.1.1 192.0.2.9 may not write to so many people within an hour
550 5.2.1 Come back when you have a better name
550 5.7.26 User unknown
550 5.7.1 Rejected by local policy at {host}
550 Recipient address is blocked
552 5.3.4 Message size exceeds fixed limit
451 4.3.0 Local error in processing
450 4.1.2 <{address}>: Recipient address rejected: Domain not found
Email address is not verified. The following identities failed the check: {address}
550 Invalid IP address
550 Your IP address is not listed here
host 10.5.1.1 timed out
connect to {host}[192.0.2.1]:25: Connection refused
""",
}
NAMES = [
    ("ann@example.org", "mx.example.org"),
    ("quota@blocked.example", "blocked.example"),
    ("user_unknown@spf.example", "nxdomain.spam.example"),
    ("5.1.1@greylist.example", "dkim.5.1.1.example"),
    ("o'blocked+4.2.2@example.org", "mailbox-full.example"),
]


@pytest.mark.parametrize(
    ("blame", "words"),
    [(blame, line) for blame, lines in ANSWERS.items() for line in lines.strip().splitlines()],
)
def test_an_answer_is_judged_by_its_words_whatever_names_it_holds(blame, words):
    for address, host in NAMES:
        assert judge(words.format(address=address, host=host)) is blame, address


def test_silence_explains_nothing():
    assert judge("") is Blame.UNKNOWN


def test_a_sentence_is_read_across_the_lines_of_a_reply():
    words = "550-5.7.1 The email account does\n550 5.7.1 not exist."
    assert judge(words) is Blame.ADDRESS

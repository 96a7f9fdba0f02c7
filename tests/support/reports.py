"""Delivery reports of our own writing, and what the public ones say."""

# Model-labelled, from each mail's text: sisimai's samples that say that the address is dead.
DEAD = {
    *(
        f"lhost-{name}-01"
        for name in """
        activehunter amavis amazonworkmail apachejames courier domino exchange2003 exchange2007
        gmail imailserver mailfoundry mailru mcafee messagingserver mfilter mimecast mxlogic
        office365 opensmtpd powermta qmail receivingses sendgrid sendmail surfcontrol trendmicro
        verizon x1 x2 x3 x5 yahoo yandex zoho
        """.split()  # noqa: SIM905
    ),
    *(
        f"rhost-{name}-01"
        for name in "aol apple franceptt google gsuite iua kddi nttdocomo zoho".split()  # noqa: SIM905
    ),
    "rfc3464-01",
}
UNCLEAR = {"lhost-googlegroups-01", "lhost-notes-01", "lhost-postfix-01"}

DAEMON = "From: MAILER-DAEMON@example.org\nTo: play@example.org\nSubject: Returned mail\n"


def multipart(headers, kind, *parts):
    body = "".join(f"--=\nContent-Type: {each}\n\n{text}\n" for each, text in parts)
    return f'{headers}Content-Type: multipart/{kind}; boundary="="\n\n{body}--=--\n'.encode()


def whole(sent):
    return "message/rfc822", sent.message().as_bytes().decode()


def dsn(sent, status, diagnostic, action="failed"):
    """RFC 3464."""
    fields = (
        f"Reporting-MTA: dns; example.org\n\nFinal-Recipient: rfc822; {sent.to[0]}\n"
        f"Action: {action}\nStatus: {status}\nDiagnostic-Code: smtp; {diagnostic}\n"
    )
    advice = "text/plain", "Common causes: the address does not exist; you are blocked."
    kind = "report; report-type=delivery-status"
    return multipart(DAEMON, kind, advice, ("message/delivery-status", fields), whole(sent))


def plain_bounce(sent, text, headers=DAEMON):
    return f"{headers}\n{text}\n\nReply-To: {sent.reply_to[0]}\n".encode()


def feedback(sent, kind):
    """RFC 5965."""
    report = "message/feedback-report", f"Feedback-Type: {kind}\nVersion: 1\n"
    headers = "From: feedback@example.net\nTo: play@example.org\nSubject: Report\n"
    return multipart(headers, "report; report-type=feedback-report", report, whole(sent))

"""Reading the mail that the site has sent, and answering it."""

from email.utils import make_msgid

from django.core import mail as django_mail

from games.channels.email import intake
from games.models import Received
from games.worker import sweep
from tests.support.mail_programs import write_reply


def kind_of(mail):
    return mail.extra_headers["X-Tortuga-Kind"]


def html_of(mail):
    return mail.alternatives[0][0]


def raw_reply(mail, text, program="gmail", below="", **headers):
    message = write_reply(program, mail.body, html_of(mail), above=text, below=below)
    usual = {"From": mail.to[0], "To": mail.reply_to[0], "Subject": f"Re: {mail.subject}"}
    for name, value in (usual | {"Message-ID": make_msgid(domain="example.org")} | headers).items():
        message[name] = value
    return message.as_bytes()


class Post:
    def __init__(self):
        self.read = 0

    def new(self, to=None, kind=None):
        """Sweep, and give what has been sent since the last look."""
        sweep.sweep()
        fresh, self.read = django_mail.outbox[self.read :], len(django_mail.outbox)
        return [mail for mail in fresh if _fits(mail, to, kind)]

    def one(self, to=None, kind=None):
        (mail,) = self.new(to, kind)
        return mail

    def last(self, to=None, kind=None):
        self.new()
        return [mail for mail in django_mail.outbox if _fits(mail, to, kind)][-1]

    def reply(self, mail, text, **options):
        return intake.receive_raw(raw_reply(mail, text, **options), Received.Via.PIPE)


def _fits(mail, to, kind):
    return to in (None, mail.to[0].partition("@")[0]) and kind in (None, kind_of(mail))

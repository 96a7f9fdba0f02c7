"""A reply of “look 1 3” with many or large attachments, in each shape that a webhook has."""

import base64
import hashlib
import hmac
import json
from urllib.parse import urlencode

from tests.support.webhooks import as_json, by_sns, signed_for_mailersend

_SIGNATURE = hmac.new(b"key", b"1tok", hashlib.sha256).hexdigest()
_SIGNED = {"timestamp": "1", "token": "tok", "signature": _SIGNATURE}


def _headers(to):
    return {"From": "ann@example.org", "To": to, "Subject": "Re", "Message-ID": "<1@example.org>"}


def _head(to):
    return "".join(f"{name}: {value}\r\n" for name, value in _headers(to).items())


def _raw(to, files):
    parts = [
        "--b\r\nContent-Type: image/png\r\nContent-Transfer-Encoding: base64\r\n\r\n"
        + base64.encodebytes(each).decode()
        for each in files
    ]
    start = "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\nlook 1 3\r\n"
    return "".join([_head(to), start, *parts, "--b--\r\n"])


def _form(fields, files=()):
    named = [(f'"{name}"', value.encode()) for name, value in fields.items()]
    named += [(f'"{name}"; filename="a"\r\nContent-Type: image/png', data) for name, data in files]
    body = b"".join(
        b"--form\r\nContent-Disposition: form-data; name=%b\r\n\r\n%b\r\n" % (name.encode(), data)
        for name, data in named
    )
    return {"data": body + b"--form--\r\n", "content_type": "multipart/form-data; boundary=form"}


def _text(data):
    return base64.b64encode(data).decode()


def postmark(to, files):
    listed = [{"Name": "a", "ContentType": "image/png", "Content": _text(each)} for each in files]
    reply = {"FromFull": {"Email": "ann@example.org"}, "TextBody": "look 1 3"}
    return as_json(reply | {"OriginalRecipient": to, "Attachments": listed})


def postmark_raw(to, files):
    return as_json({"OriginalRecipient": to, "RawEmail": _raw(to, files)})


def mailjet(to, files):
    contents = {f"Attachment{number}": _text(each) for number, each in enumerate(files)}
    listed = [{"ContentRef": name, "Headers": {"Content-Type": "image/png"}} for name in contents]
    return as_json({"Headers": _headers(to), "Text-part": "look 1 3", "Parts": listed} | contents)


def brevo(to, files):
    listed = [{"DownloadToken": "a", "ContentType": "image/png"} for _ in files]
    reply = {"Headers": _headers(to), "RawTextBody": "look 1 3", "Attachments": listed}
    return as_json({"items": [reply]})


def mailersend(to, files):
    return signed_for_mailersend({"type": "inbound.message", "data": {"raw": _raw(to, files)}})


def amazon_ses(to, files):
    receipt = {"recipients": [to], "action": {"type": "SNS", "encoding": "UTF8"}}
    return by_sns({"notificationType": "Received", "receipt": receipt, "content": _raw(to, files)})


def mailgun(to, files):
    headers = json.dumps(list(_headers(to).items()))
    fields = {"message-headers": headers, "body-plain": "look 1 3"}
    numbered = [(f"attachment-{number}", each) for number, each in enumerate(files, 1)]
    return _form(_SIGNED | fields | {"attachment-count": str(len(files))}, numbered)


def mailgun_raw(to, files):
    body = urlencode(_SIGNED | {"body-mime": _raw(to, files)})
    return {"data": body, "content_type": "application/x-www-form-urlencoded"}


def sendgrid(to, files):
    numbered = {f"attachment{number}": each for number, each in enumerate(files, 1)}
    fields = {"headers": _head(to), "text": "look 1 3", "charsets": '{"text": "iso-8859-1"}'}
    listed = json.dumps({name: {} for name in numbered})
    return _form(fields | {"attachment-info": listed}, numbered.items())


def sendgrid_raw(to, files):
    return _form({"email": _raw(to, files)})


SHAPES = [
    *(postmark, postmark_raw, mailjet, brevo, mailersend, amazon_ses),
    *(mailgun, mailgun_raw, sendgrid, sendgrid_raw),
]


def address_of(shape):
    return f"/anymail/{shape.__name__.removesuffix('_raw')}/inbound/"

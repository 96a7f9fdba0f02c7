"""A stand-in on loopback for each provider's sending API, answering as its documents say."""

import base64
import json
import threading
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from email.utils import parseaddr
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

KEY = "key-0123456789abcdef"
SECRET = "secret-0123456789abcdef"
HANG_UP = "hang up"  # After reading the whole request.
SILENCE = "silence"


@dataclass
class Taken:
    """A mail as the provider understood it."""

    to: str
    subject: str
    text: str
    html: str
    reply_to: str
    headers: dict
    inline: dict = field(default_factory=dict)  # Content by Content-ID.
    attached: int = 0
    tracks: bool | None = None  # None where a request has no say.
    metadata: dict = field(default_factory=dict)

    def __post_init__(self):
        self.headers = {name.lower(): value for name, value in self.headers.items()}


def _basic(user, password):
    return "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()


def _inline(files, name, content):
    return {
        each[name].removeprefix("cid:"): base64.b64decode(each[content])
        for each in files
        if name in each
    }


def postmark(request):
    if request.path != "/email" or request.headers["X-Postmark-Server-Token"] != KEY:
        return None, (401, {"ErrorCode": 10, "Message": "No valid Server token."})
    data = json.loads(request.body)
    if any(len(name) > 20 or len(value) > 80 for name, value in data.get("Metadata", {}).items()):
        return None, (422, {"ErrorCode": 300, "Message": "Invalid metadata content."})
    mail = Taken(
        *(data.get(name, "") for name in ("To", "Subject", "TextBody", "HtmlBody", "ReplyTo")),
        headers={each["Name"]: each["Value"] for each in data["Headers"]},
        inline=_inline(data.get("Attachments", []), "ContentID", "Content"),
        tracks=data.get("TrackLinks") != "None",
        metadata=data.get("Metadata", {}),
    )
    return mail, (200, {"To": mail.to, "MessageID": "b7bc2f4a", "ErrorCode": 0, "Message": "OK"})


def mailjet_error(code, words, *fields, status=400):
    error = {"ErrorIdentifier": "f987008f", "ErrorCode": code, "StatusCode": status}
    error |= {"ErrorMessage": words, "ErrorRelatedTo": fields}
    return status, {"Messages": [{"Status": "error", "Errors": [error]}]}


def mailjet(request):
    if request.path != "/send" or request.headers["Authorization"] != _basic(KEY, SECRET):
        words = "API key authentication/authorization failure."
        return None, (401, {"StatusCode": 401, "ErrorMessage": words})
    whole = json.loads(request.body)
    data = whole["Globals"] | whole["Messages"][0]
    for name in data["Headers"]:
        if name.lower() in ("message-id", "list-id", "date", "reply-to", "x-mailer"):
            words = 'Header cannot be customized using the "Headers" collection.'
            return None, mailjet_error("send-0011", words, f'Headers["{name}"]')
    if "TrackClicks" in data and "HTMLPart" not in data:
        return None, mailjet_error("mj-0003", "Missing mandatory property.", "HTMLPart")
    mail = Taken(
        data["To"][0]["Email"],
        *(data.get(name, "") for name in ("Subject", "TextPart", "HTMLPart")),
        reply_to=data.get("ReplyTo", {}).get("Email", ""),
        headers=data["Headers"],
        inline=_inline(data.get("InlinedAttachments", []), "ContentID", "Base64Content"),
        tracks=data.get("TrackClicks") != "disabled",
        metadata=json.loads(data.get("EventPayload", "{}")),
    )
    sent = {"Status": "success", "To": [{"Email": mail.to, "MessageID": 456}]}
    return mail, (200, {"Messages": [sent]})


def mailgun(request):
    if not request.path.endswith("/messages") or (
        request.headers["Authorization"] != _basic("api", KEY)
    ):
        return None, (401, "Forbidden")
    kind, inline = request.headers["Content-Type"], {}
    if kind.startswith("multipart/"):
        raw, data = f"Content-Type: {kind}\r\n\r\n".encode() + request.body, {}
        for part in message_from_bytes(raw, policy=policy.default).iter_parts():
            name = part.get_param("name", header="content-disposition")
            if name == "inline":
                inline[part.get_filename()] = part.get_payload(decode=True)
            else:
                data[name] = part.get_payload(decode=True).decode()
    else:
        data = dict(parse_qsl(request.body.decode()))
    mail = Taken(
        *(data.get(name, "") for name in ("to", "subject", "text", "html", "h:Reply-To")),
        headers={name[2:]: value for name, value in data.items() if name.startswith("h:")},
        inline=inline,
        tracks=data.get("o:tracking-clicks") != "no",
        metadata={name[2:]: value for name, value in data.items() if name.startswith("v:")},
    )
    return mail, (200, {"id": "<2027.1@example.org>", "message": "Queued. Thank you."})


def brevo(request):
    if request.path != "/smtp/email" or request.headers["api-key"] != KEY:
        return None, (401, {"code": "unauthorized", "message": "Key not found"})
    data = json.loads(request.body)
    if "htmlContent" not in data:
        return None, (400, {"code": "missing_parameter", "message": "htmlContent is missing"})
    mail = Taken(
        data["to"][0]["email"],
        *(data.get(name, "") for name in ("subject", "textContent", "htmlContent")),
        reply_to=data.get("replyTo", {}).get("email", ""),
        headers=data["headers"],
        attached=len(data.get("attachment", [])),
        metadata=json.loads(data["headers"].get("X-Mailin-custom", "{}")),
    )
    return mail, (201, {"messageId": "<2027.1@relay.example>"})


def mailersend_error(name, words):
    return 422, {"message": words, "errors": {name: [words]}}


def mailersend(request):
    if request.path != "/email" or request.headers["Authorization"] != f"Bearer {KEY}":
        return None, (401, {"message": "Unauthenticated."})
    data = json.loads(request.body)
    if "headers" in data:
        return None, mailersend_error("headers", "This feature requires a higher plan. #MS42233")
    mail = Taken(
        data["to"][0]["email"],
        *(data.get(name, "") for name in ("subject", "text", "html")),
        reply_to=data.get("reply_to", {}).get("email", ""),
        headers={},
        inline=_inline(data.get("attachments", []), "id", "content"),
        tracks=data.get("settings", {}).get("track_clicks", True),
    )
    return mail, (202, "", {"X-Message-Id": "5e42957d"})


def resend(request):
    if request.path != "/emails" or request.headers["Authorization"] != f"Bearer {KEY}":
        return None, (403, {"name": "invalid_api_key", "message": "API key is invalid"})
    data = json.loads(request.body)
    mail = Taken(
        data["to"][0],
        *(data.get(name, "") for name in ("subject", "text", "html")),
        reply_to=data.get("reply_to", [""])[0],
        headers=data["headers"],
        inline=_inline(data.get("attachments", []), "content_id", "content"),
        metadata=json.loads(data["headers"].get("X-Metadata", "{}")),
    )
    return mail, (200, {"id": "49a3999c"})


def sendgrid_error(status, words, name=None):
    return status, {"errors": [{"message": words, "field": name, "help": None}]}


def sendgrid(request):
    if request.path != "/mail/send" or request.headers["Authorization"] != f"Bearer {KEY}":
        return None, sendgrid_error(401, "The provided authorization grant is invalid")
    data = json.loads(request.body)
    parts = {each["type"]: each["value"] for each in data["content"]}
    mail = Taken(
        data["personalizations"][0]["to"][0]["email"],
        data["subject"],
        parts["text/plain"],
        parts.get("text/html", ""),
        reply_to=data.get("reply_to_list", [{}])[0].get("email", ""),
        headers=data["headers"],
        inline=_inline(data.get("attachments", []), "content_id", "content"),
        tracks=data.get("tracking_settings", {}).get("click_tracking", {}).get("enable", True),
        metadata=data.get("custom_args", {}),
    )
    return mail, (202, "")


def ses_error(status, code, words):
    return status, {"message": words}, {"x-amzn-ErrorType": code}


def amazon_ses(request):
    if request.path != "/v2/email/outbound-emails" or (
        f"Credential={KEY}/" not in request.headers["Authorization"]
    ):
        words = "The security token included in the request is invalid."
        return None, ses_error(403, "UnrecognizedClientException", words)
    data = json.loads(request.body)
    raw = base64.b64decode(data["Content"]["Raw"]["Data"])
    message = message_from_bytes(raw, policy=policy.default)
    html = message.get_body(["html"])
    mail = Taken(
        data["Destination"]["ToAddresses"][0],
        message["Subject"],
        message.get_body(["plain"]).get_content(),
        html.get_content() if html else "",
        reply_to=parseaddr(message.get("Reply-To", ""))[1],
        headers=dict(message),
        inline={
            part["Content-ID"].strip("<>"): part.get_content()
            for part in message.walk()
            if part["Content-ID"]
        },
        metadata=json.loads(message.get("X-Metadata", "{}")),
    )
    return mail, (200, {"MessageId": "0100018c"})


# By ANYMAIL_ESP: the API, and the settings that hold its keys.
APIS = {
    "amazon_ses": (amazon_ses, {}),
    "brevo": (brevo, {"BREVO_API_KEY": KEY}),
    "mailersend": (mailersend, {"MAILERSEND_API_TOKEN": KEY}),
    "mailgun": (mailgun, {"MAILGUN_API_KEY": KEY}),
    "mailjet": (mailjet, {"MAILJET_API_KEY": KEY, "MAILJET_SECRET_KEY": SECRET}),
    "postmark": (postmark, {"POSTMARK_SERVER_TOKEN": KEY}),
    "resend": (resend, {"RESEND_API_KEY": KEY}),
    "sendgrid": (sendgrid, {"SENDGRID_API_KEY": KEY}),
}


class StandIn(ThreadingHTTPServer):
    def __init__(self, esp):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.api = APIS[esp][0]
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.mails = []
        self.requests = 0
        self.answers = {}  # An address, or "*" for all, to the answer that it gets instead.
        self.pages = {}  # What a GET finds, by path.
        self.stopped = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()

    def to(self, address):
        return [mail for mail in self.mails if mail.to == address]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._answer(200, self.server.pages[self.path])

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        server = self.server
        server.requests += 1
        mail, answer = server.api(self)
        if mail and (instead := server.answers.get(mail.to, server.answers.get("*"))):
            answer = instead
        elif mail:
            server.mails.append(mail)
        if answer == SILENCE:
            server.stopped.wait()
        elif answer != HANG_UP:
            self._answer(*answer)

    def _answer(self, status, body, headers=None):
        is_text = isinstance(body, str)
        content = (body if is_text else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_text else "application/json")
        self.send_header("Content-Length", str(len(content)))
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass

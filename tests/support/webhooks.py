"""Wraps an event as its provider would post it: arguments for the test client."""

import base64
import hashlib
import hmac
import json

AUTH = {"Authorization": "Basic " + base64.b64encode(b"one:two").decode()}


def _signature(text):
    return hmac.new(b"key", text.encode(), hashlib.sha256).hexdigest()


def as_json(data):
    return {"data": json.dumps(data), "content_type": "application/json"}


def by_sns(event):
    envelope = {"Type": "Notification", "MessageId": "1", "Message": json.dumps(event)}
    headers = {"HTTP_X_AMZ_SNS_MESSAGE_TYPE": "Notification", "HTTP_X_AMZ_SNS_MESSAGE_ID": "1"}
    return as_json(envelope) | headers


def signed_for_mailersend(event):
    return as_json(event) | {"HTTP_SIGNATURE": _signature(json.dumps(event))}


def signed_for_mailgun(event):
    signature = {"timestamp": "1", "token": "tok", "signature": _signature("1tok")}
    return as_json({"signature": signature, "event-data": event})

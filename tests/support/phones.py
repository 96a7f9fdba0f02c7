"""A browser's side of web push: its keys, and what it can read of what a stand-in was posted."""

import base64
import json
import os

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Phone:
    def __init__(self, service, name="phone"):
        self.service, self.path, self.read = service, f"/{name}", 0
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": _text(point), "auth": _text(self.secret)}
        self.endpoint = service.url + self.path

    def wish(self, client, wish="on", **fields):
        """As the control does: on the client's seat if it has one, and else on its account."""
        form = {"wish": wish, "endpoint": self.endpoint, **self.keys, **fields}
        return client.post(getattr(client, "here", "/account/") + "push/", form)

    @property
    def posts(self):
        return [each for each in self.service.posts if each.path == self.path]

    def new(self):
        fresh, self.read = self.posts[self.read :], len(self.posts)
        return [
            json.loads(http_ece.decrypt(each.body, private_key=self.key, auth_secret=self.secret))
            for each in fresh
        ]

    def titles(self):
        return [each["title"] for each in self.new()]

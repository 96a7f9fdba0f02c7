"""Certificates come from the system's store. Some Pythons, as python.org's for macOS, have none."""

import ssl

import truststore


def client_context() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

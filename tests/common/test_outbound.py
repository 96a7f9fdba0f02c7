import io

import pytest
import requests
from urllib3 import HTTPResponse

from games.common import outbound, web_addresses
from games.common.errors import Refusal
from tests.support.https import Answer, stand_in

HOSTS = ["chat.example", "*.push.example", "own.example:8443"]


@pytest.mark.parametrize(
    "url",
    [
        "https://chat.example/api/1/a-b_c?thread_id=2",
        "HTTPS://Chat.Example:443/a",
        "https://eu.1.push.example/w/?token=a%2Bb:c=",
        "https://own.example:8443/hook",
    ],
)
def test_a_listed_host_is_allowed(url):
    assert web_addresses.check(url, HOSTS) is None


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "must begin"),
        ("http://chat.example/SECRET", "must begin"),
        (" https://chat.example/SECRET", "must begin"),
        ("https://chat.example@other.example/SECRET", "user name"),
        ("https://a:SECRET@chat.example/", "user name"),
        ("https://other.example\\.push.example/SECRET", "does not belong"),
        ("https://other.example#.push.example/SECRET", "does not belong"),
        ("https://other.example?.push.example/SECRET", "does not belong"),
        ("https://other.example%2f.push.example/SECRET", "does not belong"),
        ("https://chat.example/SECRET\n", "does not belong"),
        ("https://chat.example./SECRET", "does not belong"),
        ("https://a.puſh.example/SECRET", "does not belong"),
        ("https://chat.example:0443/SECRET", "does not belong"),
        ("https:///chat.example/SECRET", "does not belong"),
        ("https://[2001:db8::1]/SECRET", "does not belong"),
        ("https://chat.example/" + "SECRET" * 400, "too long"),
        ("https://chat.example:8443/SECRET", "send to chat.example:8443"),
        ("https://own.example/SECRET", "send to own.example"),
        ("https://chat.example.other.example/SECRET", "does not send"),
        ("https://a.chat.example/SECRET", "does not send"),
        ("https://push.example/SECRET", "does not send"),
        ("https://notpush.example/SECRET", "does not send"),
    ],
    ids=lambda value: value[:50],
)
def test_any_other_is_refused_with_its_cause_and_without_its_secret(url, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        web_addresses.check(url, HOSTS)
    assert "SECRET" not in str(refused.value)


def test_a_session_checks_each_request_and_keeps_its_own_limits(monkeypatch):
    sent = []

    def send(adapter, request, **options):
        sent.append((request.url, options["timeout"]))
        moved = {"Location": "https://chat.example/moved"}
        raw = HTTPResponse(io.BytesIO(), moved, 307, preload_content=False)
        return adapter.build_response(request, raw)

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", send)
    session = outbound.session(HOSTS)
    answer = session.post("https://chat.example/a", timeout=9999, allow_redirects=True)
    assert answer.status_code == 307
    with pytest.raises(Refusal):
        session.post("https://other.example/a")
    with pytest.raises(Refusal):
        session.send(requests.Request("POST", "https://other.example/a").prepare())
    assert sent == [("https://chat.example/a", outbound.TIMEOUT)]


def test_it_posts_without_the_operators_passwords_and_reads_a_bounded_answer(monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login operator password private")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    with stand_in(monkeypatch) as server, outbound.session([server.host]) as session:
        server.answer = Answer(201, b"x" * 100_000)
        answer = session.post(server.url + "/a", json=[1], headers={"Authorization": "ours"})
    assert (answer.status_code, answer.text) == (201, "x" * outbound.MOST_BYTES)
    assert [(p.path, p.json, p.headers["Authorization"]) for p in server.posts] == [
        ("/a", [1], "ours")
    ]


def test_an_unknown_certificate_is_not_trusted(monkeypatch):
    with stand_in(monkeypatch) as server, outbound.session([server.host]) as session:
        monkeypatch.delenv("REQUESTS_CA_BUNDLE")
        with pytest.raises(requests.exceptions.SSLError):
            session.post(server.url)
    assert server.posts == []


def test_an_answer_that_drips_is_cut_off_at_the_deadline(monkeypatch):
    monkeypatch.setattr(outbound, "DEADLINE", 1)
    with stand_in(monkeypatch) as server, outbound.session([server.host]) as session:
        server.answer = Answer(drips=True)
        with pytest.raises(requests.ConnectionError):
            session.post(server.url + "/a")
        server.answer = Answer(201)
        assert session.post(server.url + "/a").status_code == 201

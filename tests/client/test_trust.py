"""Which keys are trusted, and when they are fetched."""

import pytest

from rummy_referee import BadVerdict, Unavailable, v1
from rummy_referee.client import trust
from rummy_referee.verdicts.keys import SigningKey
from tests.client.samples import HAND, HAND_POINTS

KEY, NEW_KEY = (SigningKey.generate().public for _ in range(2))


def signed_by(key):
    return v1.Envelope(signatures=[v1.Signature(keyid=key.keyid)])


def listing(key):
    return v1.ListKeysResponse(keys=[key.jwk()])


class Cache(trust.Trust):
    now = 0.0

    def __init__(self):
        super().__init__(None, lambda: self.now)
        self.fetched(listing(KEY))


def test_an_unknown_key_is_looked_for_at_a_bounded_rate():
    cache = Cache()
    assert cache.must_fetch(signed_by(NEW_KEY))
    cache.fetched(listing(KEY))
    cache.now = trust.SECONDS_BETWEEN_FETCHES - 1
    assert not cache.must_fetch(signed_by(NEW_KEY))
    cache.now += 1
    assert cache.must_fetch(signed_by(NEW_KEY))


def test_a_removed_key_stops_being_trusted():
    cache = Cache()
    cache.now = trust.FRESH_SECONDS - 1
    assert not cache.must_fetch(signed_by(KEY))
    cache.now += 1
    assert cache.must_fetch(signed_by(KEY))
    cache.fetched(listing(NEW_KEY))
    assert [key.keyid for key in cache.keys] == [NEW_KEY.keyid]


def test_keys_that_cannot_be_fetched_again_still_expire():
    cache = Cache()
    cache.now = trust.FRESH_SECONDS - 1
    cache.not_fetched(Unavailable("down"))
    assert not cache.must_fetch(signed_by(KEY))
    cache.now += 1
    assert cache.must_fetch(signed_by(KEY))
    with pytest.raises(Unavailable):
        cache.not_fetched(Unavailable("down"))


def test_a_jwks_with_every_key_removed_leaves_none_trusted():
    cache = Cache()
    cache.fetched(v1.ListKeysResponse())
    assert not cache.keys


def list_another_key(rpc, response, _):
    if rpc == "ListKeys":
        response.CopyFrom(listing(KEY))


def test_unknown_keys_do_not_make_every_answer_a_fetch(connect, relay, monkeypatch):
    monkeypatch.setattr(trust, "SECONDS_BETWEEN_FETCHES", 1000)
    referee, relay.after = connect(relay.address), list_another_key
    for _ in range(5):
        with pytest.raises(BadVerdict):
            referee.score_hand(HAND)
    assert relay.calls["ListKeys"] == 2


def test_keys_come_from_a_url_instead_of_the_referee(connect, relay, server):
    referee = connect(relay.address, jwks_url=f"{server.http}/.well-known/jwks.json")
    assert referee.score_hand(HAND).points == HAND_POINTS
    assert not relay.calls["ListKeys"]


@pytest.mark.parametrize(("path", "cause"), [("/nothing", "404"), ("/healthz", "not a JWKS")])
def test_no_answer_is_given_without_keys(connect, server, path, cause):
    with pytest.raises(Unavailable, match=cause):
        connect(server.grpc, jwks_url=server.http + path).score_hand(HAND)

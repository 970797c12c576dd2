import pytest

from rummy_referee import Client, RefereeError


def test_the_http_port_is_named_as_the_mistake(server):
    with (
        Client(server.http.removeprefix("http://")) as client,
        pytest.raises(RefereeError, match="HTTP port"),
    ):
        client.list_rulesets()

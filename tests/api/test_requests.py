"""Other programs' house rules and spellings, restated as requests."""

import pytest

from rummy_referee.codec.json_out import to_tree
from tests.support.cases import load, part_of
from tests.support.hint_requests import ask
from tests.support.logs import read


@pytest.mark.parametrize("case", load("requests.jsonl"), ids=lambda case: case["name"])
def test_the_answer(case):
    request = case["request"]
    if case["method"] == "AuditGame":
        request = {"log": to_tree(read(request)) if isinstance(request, str) else request}
    assert part_of(to_tree(ask(case["method"], request)), case["expect"]) == case["expect"]

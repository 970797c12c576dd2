"""What must hold of every template in the source, so that each can be translated."""

import ast

from rummy_referee.api.read_moves import ACTIONS
from rummy_referee.core.sentences import Values
from rummy_referee.languages.values import VALUES
from scripts.sentences import names_in, written


def templates():
    return [each for each in written() if each.call.func.id != "phrase"]


def place(each):
    return f"{each.path.name}:{each.call.lineno}"


def test_each_name_has_a_type_and_a_meaning():
    assert list(Values.__annotations__) == list(VALUES)


def test_each_template_is_a_literal_and_its_plural_names_all_its_values():
    assert len(templates()) > 400
    for each in templates():
        assert all(each.forms), place(each)
        assert names_in(each.forms[0]) <= names_in(each.forms[-1]), place(each)


def test_each_call_gives_the_values_that_its_template_names():
    of_moves = {text for action in ACTIONS.values() for text in [action.tried, *action.does]}
    for each in templates():
        given = {keyword.arg for keyword in each.call.keywords}
        given |= {"count"} if len(each.forms) > 1 else set()
        if each.forms[0] in of_moves:
            assert each.forms[0].startswith("{seat} "), place(each)
            given = {"seat", "card", "drawn", "cards", "groups", "index"}
        elif None in given:
            given |= keys_in(each)
        assert names_in(each.forms[-1]) <= given, place(each)


def keys_in(each):
    """For `**values`: the keys that are written in the function around the call."""
    tree = ast.parse(each.path.read_text("utf-8"))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    [around] = [one for one in functions if one.lineno <= each.call.lineno <= one.end_lineno]
    return {node.value for node in ast.walk(around) if isinstance(node, ast.Constant)}

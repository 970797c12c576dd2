"""Reads deploy/Dockerfile, so that tests run its steps and not a copy of them."""

import json
import shlex
import shutil
from fnmatch import fnmatch

from tests.deploy.programs import DEPLOY, ROOT


def stages():
    """Each stage's instructions after its FROM, as (word, rest)."""
    found = []
    for line in (DEPLOY / "Dockerfile").read_text().replace("\\\n", " ").splitlines():
        word, _, rest = line.partition(" ")
        if word == "FROM":
            found.append([])
        elif found and word and not word.startswith("#"):
            found[-1].append((word, rest))
    return found


def setting(word):
    (rest,) = (rest for each, rest in stages()[-1] if each == word)
    return rest


def image_environment():
    return dict(pair.split("=", 1) for pair in shlex.split(setting("ENV")))


def image_command(arguments=None):
    return json.loads(setting("ENTRYPOINT")) + (arguments or json.loads(setting("CMD")))


def copy_context(target):
    """What .dockerignore lets through. It names what is wanted, then the exceptions."""
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    everything, *rules = (line for line in lines if not line.startswith("#"))
    wanted = [rule[1:] for rule in rules if rule.startswith("!")]
    unwanted = [rule[3:] for rule in rules if rule.startswith("**/")]
    assert everything == "*"
    assert len(wanted) + len(unwanted) == len(rules)

    def ignored(folder, names):
        if folder == str(ROOT):
            return set(names) - set(wanted)
        return [name for name in names if any(fnmatch(name, rule) for rule in unwanted)]

    shutil.copytree(ROOT, target, ignore=ignored)

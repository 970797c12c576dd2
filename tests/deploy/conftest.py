import pytest

from tests.deploy.programs import DEPLOY, run


@pytest.fixture(scope="session")
def secrets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deploy") / "secrets"
    run(DEPLOY / "make_secrets.sh", folder)
    return folder

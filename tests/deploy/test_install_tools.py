import shutil

from tests.deploy.programs import ROOT, attempt


def test_without_micromamba_it_names_what_is_missing(tmp_path):
    for name in ("bin", "scripts"):
        (tmp_path / name).mkdir()
    (tmp_path / "bin/dirname").symlink_to(shutil.which("dirname"))
    script = shutil.copy(ROOT / "scripts/install_tools.sh", tmp_path / "scripts")
    refused = attempt(script, env={"PATH": str(tmp_path / "bin")})
    assert refused.returncode == 2
    assert "micromamba is not on PATH" in refused.stderr
    assert "kube-apiserver" in refused.stderr

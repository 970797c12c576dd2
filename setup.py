"""Compiles the hot modules with mypyc if a C compiler works, and otherwise installs pure Python.

RUMMY_REFEREE_PURE=1 skips compiling. Everything else about the package is in pyproject.toml.
"""

import os
import sys
import sysconfig
import tempfile
from contextlib import suppress
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("service/rummy_referee")
COMPILED = (
    "core/**/*.py", "solver/*.py", "bots/*.py", "games/**/*.py", "matches/*.py",
    "fairness/[dflw]*.py", "fairness/seen.py", "fairness/tally.py", "languages/*.py",
    "api/matches/[rsv]*.py", "api/matches/calls.py", "api/ids/*.py", "codec/*.py", "api/read_*.py",
    "api/write*.py", "api/context.py", "api/validate.py", "api/audit.py", "api/signing.py",
    "verdicts/too_old.py",  # A compiled class, such as BadInput, refuses an interpreted subclass.
)  # fmt: skip
# These make a real build. Any other is for metadata, an sdist or an editable install, where a
# library left beside its source would silently win over it.
BUILDS = {"bdist_wheel", "build", "build_ext"}
NEEDED_TO_COMPILE = ["mypy==2.5.0", "types-protobuf==7.37.0.20261218", "orjson>=3.10"]


def compiler_works(scratch: Path) -> bool:
    """Whether a C file that includes Python.h becomes an extension."""
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
    command.build_lib = command.build_temp = str(scratch)
    try:
        command.ensure_finalized()
        command.run()
    except (BaseError, CCompilerError, OSError):
        return False
    return True


def can_compile(scratch: Path) -> bool:
    if os.environ.get("RUMMY_REFEREE_PURE", "0") not in ("", "0"):
        return False
    is_cpython = sys.implementation.name == "cpython"
    if not is_cpython or sysconfig.get_config_var("Py_GIL_DISABLED") or not compiler_works(scratch):
        print("rummy-referee: cannot compile here, so installing as pure Python", file=sys.stderr)
        return False
    return True


def extensions(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    paths = {path for pattern in COMPILED for path in PACKAGE.glob(pattern)}
    sources = sorted(str(path) for path in paths if path.name != "__init__.py")
    # Modules that are only imported are not judged: their own dependencies are not installed yet.
    flags = ["--follow-imports=silent", f"--cache-dir={scratch / 'mypy'}"]
    modules = mypycify(
        flags + sources,
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
        debug_level="0",
        group_name="rummy_referee.compiled",
        target_dir=str(scratch / "c"),
    )
    if os.name == "posix":
        # Looking for warnings in so large a C file takes gcc minutes.
        for module in modules:
            module.extra_compile_args = [
                *module.extra_compile_args,
                "-w",
                "-Wno-misleading-indentation",
            ]
    return modules


class BuildWithOneHeader(build_ext):
    """Each module has a tiny library of its own, and most of the work on it is to read Python.h."""

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "unix":
            ready = Path(self.build_temp, "header", "Python.h.gch")
            ready.parent.mkdir(parents=True, exist_ok=True)
            header = Path(sysconfig.get_path("include"), "Python.h")
            flags = [*self.extensions[-1].extra_compile_args, "-x", "c-header", "-o", str(ready)]
            # A compiler that cannot make or use this reads Python.h as usual.
            with suppress(BaseError, OSError):
                self.compiler.spawn([*self.compiler.compiler_so, *flags, str(header)])
                for module in self.extensions:
                    module.include_dirs = [str(ready.parent), *module.include_dirs]
        super().build_extensions()


# A fresh build folder each time, or a pure build would pack an earlier build's libraries.
with tempfile.TemporaryDirectory() as folder:
    compiles = can_compile(Path(folder))
    setup(
        setup_requires=NEEDED_TO_COMPILE if compiles else [],
        ext_modules=extensions(Path(folder)) if compiles and BUILDS & set(sys.argv) else [],
        cmdclass={"build_ext": BuildWithOneHeader},
        # The small libraries build beside the large one.
        options={"build": {"build_base": folder}, "build_ext": {"parallel": os.cpu_count()}},
    )

"""Rebuilds `rummy_referee.v1` from `proto/`. Run it with `make generate`."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "service/rummy_referee/v1"
BUF = Path(sys.executable).with_name("buf")


def moved_under_our_package(source: str) -> str:
    """protoc assumes a top-level `rummy`. The name that a module registers matters to pickle."""
    source = source.replace("from rummy.referee.v1 import", "from rummy_referee.v1 import")
    return re.sub(r"'rummy\.referee\.v1\.(\w+_pb2)'", r"'rummy_referee.v1.\1'", source)


def without_version_checks(source: str) -> str:
    """They refuse any library older than the generator. The client's lowest versions are tested."""
    checks = (
        r"^from google.protobuf import runtime_version .*?\n",
        r"^_runtime_version\.Validate.*?^\)\n",
        r"^GRPC_GENERATED_VERSION = .*?^    \)\n",
    )
    return re.sub("|".join(checks), "", source, flags=re.MULTILINE | re.DOTALL)


def package_index(image: FileDescriptorSet) -> str:
    lines = ['"""Every message and enum of the contract. Generated: do not edit."""', ""]
    for file in sorted(image.file, key=lambda file: file.name):
        names = [message.name for message in file.message_type]
        for enum in file.enum_type:
            names += [enum.name, *(value.name for value in enum.value)]
        module = Path(file.name).stem + "_pb2"
        lines += [f"from .{module} import {name} as {name}" for name in names]
    return "\n".join(lines) + "\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        image_file = Path(scratch, "image.binpb")
        build = [str(BUF), "build", "--as-file-descriptor-set", "-o", str(image_file)]
        subprocess.run(build, cwd=ROOT, check=True)
        image = FileDescriptorSet.FromString(image_file.read_bytes())
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"--descriptor_set_in={image_file}"]
        outputs = [f"--python_out={scratch}", f"--pyi_out={scratch}"]
        subprocess.run([*protoc, *outputs, *(file.name for file in image.file)], check=True)
        stubs = [f"--grpc_python_out={scratch}", "rummy/referee/v1/service.proto"]
        subprocess.run([*protoc, *stubs], check=True)
        sources = {
            path.name: without_version_checks(moved_under_our_package(path.read_text("utf-8")))
            for path in Path(scratch, "rummy/referee/v1").iterdir()
        }
    sources["__init__.py"] = package_index(image)
    shutil.rmtree(TARGET, ignore_errors=True)
    TARGET.mkdir()
    for name, source in sources.items():
        (TARGET / name).write_text(source, "utf-8")


if __name__ == "__main__":
    main()

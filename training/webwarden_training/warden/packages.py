"""Packages from Debian, PyPI and npm, which are unpacked for their files and never installed or run."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from webwarden.core.errors import InputError

_DOWNLOAD = {
    "Debian 12": ("apt-get", "download"),
    # Wheels only: to download a source archive, pip runs its build script.
    "PyPI": (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
    "npm": ("npm", "pack", "--ignore-scripts"),
}
_VERSION_JOINT = {"Debian 12": "=", "PyPI": "==", "npm": "@"}


@dataclass(frozen=True)
class Package:
    name: str
    registry: Literal["Debian 12", "PyPI", "npm"] = "Debian 12"
    version: str = ""

    def files(self, folder: Path, pattern: str) -> list[Path]:
        """Its files that match, from its own folder under `folder`. It is downloaded if that is missing."""
        home = folder / self.name.rpartition("/")[2]
        if not home.is_dir():
            self._fetch(home)
        paths = sorted(path for path in home.glob(pattern) if path.is_file() and not path.is_symlink())
        if not paths:
            raise InputError(f"holds nothing that matches {pattern}", home)
        return paths

    def _fetch(self, home: Path) -> None:
        wanted = _VERSION_JOINT[self.registry].join(filter(None, (self.name, self.version)))
        command = [*_DOWNLOAD[self.registry], wanted]
        if not shutil.which(command[0]):
            raise InputError(f"is missing. Unpack the {self.registry} package {wanted} there.", home)
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            try:
                subprocess.run(command, cwd=scratch, capture_output=True, check=True)
                _unpack(next(Path(scratch).iterdir()), Path(scratch, "files"))
            except subprocess.CalledProcessError as error:
                cause = error.stderr.decode(errors="replace").strip()
                raise InputError(f"cannot get the {self.registry} package {wanted}: {cause}") from None
            Path(scratch, "files").rename(home)


def _unpack(archive: Path, folder: Path) -> None:
    if archive.suffix == ".deb":
        subprocess.run(["dpkg-deb", "-x", archive, folder], capture_output=True, check=True)
    elif archive.suffix == ".whl":
        with zipfile.ZipFile(archive) as wheel:
            wheel.extractall(folder)
    else:
        with tarfile.open(archive) as tar:
            tar.extractall(folder, filter="data")

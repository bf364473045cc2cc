"""Where the noise test's pictures come from."""

from pathlib import Path

from webwarden_training.warden.packages import Package

_PATTERNS = {
    Package("mate-backgrounds"): "usr/share/backgrounds/mate/nature/*.jpg",
    Package("lomiri-wallpapers-16.04"): "usr/share/backgrounds/**/*.jpg",
    Package("lomiri-wallpapers-20.04"): "usr/share/backgrounds/**/*.jpg",
    Package("python3-skimage"): "usr/lib/python3/dist-packages/skimage/data/*.[jp][pn]g",
    Package("opencv-doc"): "usr/share/doc/opencv-doc/**/*.[jp][pn]g",
}
_SMALLEST_BYTES = 20_000


def photographs(folder: Path) -> list[Path]:
    """Photographs, with some diagrams and screenshots from manuals. No two share a name."""
    paths = [path for package, pattern in _PATTERNS.items() for path in package.files(folder, pattern)]
    return list({path.name: path for path in paths if path.stat().st_size > _SMALLEST_BYTES}.values())

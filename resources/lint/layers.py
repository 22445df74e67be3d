"""Checks that each folder includes only the folders below it, in the order that CMakeLists.txt adds them."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A library's headers stay in the folders that wrap it.
CONFINED = {
    r"box2d/": ("runtime/physics",),
    r"yaml-cpp/": ("runtime/storage",),
    r"l(ua|auxlib|ualib)\.h": ("runtime/script", "editor/scripting"),
    r"Q": ("editor/",),
}


def added_by(folder: Path) -> list[str]:
    """The folders that this one adds, with those that add folders of their own replaced by them."""
    lists = folder / "CMakeLists.txt"
    groups = re.findall(r"retake_add_folders\(([\w/]+)\s([\w\s]+)\)", lists.read_text() if lists.exists() else "")
    added = [f"{group}/{name}" for group, names in groups for name in names.split()]
    return [leaf for name in added for leaf in added_by(ROOT / name) or [name]]


def fault(folder: str, header: str, order: list[str]) -> str | None:
    other = next((name for name in order if header.startswith(name + "/")), None)
    if other and order.index(other) > order.index(folder):
        return f"{folder} is below {other} and may not include it"
    for pattern, allowed in CONFINED.items():
        if re.match(pattern, header) and not folder.startswith(allowed):
            return f"{header} may be included only in {', '.join(allowed)}"
    return None


def main() -> int:
    order = added_by(ROOT)
    faults = 0
    for folder in order:
        for path in [*(ROOT / folder).rglob("*.cpp"), *(ROOT / folder).rglob("*.h")]:
            for number, line in enumerate(path.read_text().splitlines(), 1):
                include = re.match(r'#include ["<]([^">]+)', line)
                if include and (message := fault(folder, include[1], order)):
                    print(f"{path.relative_to(ROOT)}:{number}: error: {message}")
                    faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

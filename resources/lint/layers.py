"""Checks that each folder includes only the folders below it, in the order that CMakeLists.txt adds them."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A library's headers stay in the folders that wrap it.
CONFINED = {
    r"box2d/": ("runtime/physics",),
    r"yaml-cpp/": ("runtime/storage",),
    r"l(ua|auxlib|ualib)\.h": ("runtime/script",),
    r"Q": ("editor/",),
}


def folders_in_order() -> list[str]:
    groups = re.findall(r"retake_add_folders\((\w+) ([\w\s]+)\)", (ROOT / "CMakeLists.txt").read_text())
    return [f"{group}/{name}" for group, names in groups for name in names.split()]


def fault(folder: str, header: str, order: list[str]) -> str | None:
    other = "/".join(header.split("/")[:2])
    if other in order and order.index(other) > order.index(folder):
        return f"{folder} is below {other} and may not include it"
    for pattern, allowed in CONFINED.items():
        if re.match(pattern, header) and not folder.startswith(allowed):
            return f"{header} may be included only in {', '.join(allowed)}"
    return None


def main() -> int:
    order = folders_in_order()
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

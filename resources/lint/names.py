"""Checks that no two files define a type of the same name: the linker would silently use one's code for both."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def types_in(path: Path) -> Iterator[tuple[str, int]]:
    """Relies on the format: namespaces and what is directly in them start their lines."""
    namespaces: list[str] = []
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if opened := re.match(r"namespace ?([\w:]*) \{$", line):
            namespaces.append(opened[1])
        elif line.startswith("} // namespace"):
            namespaces.pop()
        elif (named := re.match(r"(?:struct|class|enum class) (\w+)(?: final)? [:{]", line)) and all(namespaces):
            yield "::".join([*namespaces, named[1]]), number


def main() -> int:
    first: dict[str, Path] = {}
    faults = 0
    for path in sorted(file for top in ("runtime", "editor", "plugins") for file in (ROOT / top).rglob("*")):
        for name, number in types_in(path) if path.suffix in (".cpp", ".h") else ():
            if (other := first.setdefault(name, path)) != path:
                print(f"{path.relative_to(ROOT)}:{number}: error: {other.relative_to(ROOT)} defines {name} too")
                faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

"""Runs clang-tidy, skipping sources that passed before with the same content.

usage: tidy.py [--all | PATH_PREFIX...]

With no argument it checks the sources that a change reaches: what is uncommitted, and what is not on origin/main
yet or else the last commit.
"""

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "lint"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "retake" / "tidy"
PLUGIN = BUILD / "own_code.so"
TIDY = ["clang-tidy-16", "--quiet", f"--load={PLUGIN}", "-p", str(BUILD), "--extra-arg=-Wno-unknown-warning-option"]
INCLUDE = re.compile(rb'^#include "([^"]+)"', re.MULTILINE)


@functools.cache
def included_by(path: Path) -> list[Path]:
    named = (ROOT / name.decode() for name in INCLUDE.findall(path.read_bytes()))
    return [header for header in named if header.is_file()]


def inputs_of(source: Path) -> set[Path]:
    """The source, the project headers that it reaches, and the checks."""
    reached, pending = {ROOT / ".clang-tidy"}, [source]
    while pending:
        path = pending.pop()
        if path not in reached:
            reached.add(path)
            pending += included_by(path)
    return reached


def git(*arguments: str) -> list[str] | None:
    result = subprocess.run(["git", "-C", ROOT, *arguments], capture_output=True, text=True, check=False)
    return result.stdout.splitlines() if result.returncode == 0 else None


def changed_files() -> set[Path] | None:
    """None when there is no history to compare with."""
    fork = git("merge-base", "HEAD", "origin/main")
    names = git("diff", "--name-only", fork[0] if fork and fork != git("rev-parse", "HEAD") else "HEAD~1", "--")
    untracked = git("ls-files", "--others", "--exclude-standard") or []
    return None if names is None else {ROOT / name for name in names + untracked}


def content_key(source: Path, command: str) -> str:
    digest = hashlib.sha256(command.replace(str(ROOT), "").encode())
    for path in sorted(inputs_of(source)):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def generate_moc_files() -> None:
    listing = subprocess.check_output(["ninja", "-C", BUILD, "-t", "targets", "all"], text=True)
    for info in re.findall(r"^(\S+)_autogen/timestamp:", listing, re.MULTILINE):
        target = Path(info.removeprefix(f"{BUILD}/"))
        settings = BUILD / target.parent / "CMakeFiles" / f"{target.name}_autogen.dir" / "AutogenInfo.json"
        # Called directly, as the autogen targets would first compile every library that they link.
        subprocess.run(["cmake", "-E", "cmake_autogen", settings, "Release"], check=True, capture_output=True)


def build_plugin() -> None:
    source = Path(__file__).with_name("own_code.cpp")
    if not PLUGIN.exists() or PLUGIN.stat().st_mtime < source.stat().st_mtime:
        flags = ["-std=c++17", "-shared", "-fPIC", "-isystem", "/usr/lib/llvm-16/include"]
        subprocess.run(["c++", *flags, source, "-o", PLUGIN], check=True)


def qt_module(command: str) -> str | None:
    """The widest of Qt's modules that has a precompiled header and that the command uses."""
    if "-DQT_WIDGETS_LIB" not in command:
        return None
    # Helpers of tests may be compiled into the benchmarks too, which lack Qt Test.
    return "test" if command.endswith("_test.cpp") else "widgets"


def precompile_qt(module: str, command: str) -> list[str]:
    """Parsing Qt takes half of a check. Gives the flags that use the result."""
    common = (ROOT / "resources" / "cmake" / "editor_precompiled.h").read_text()
    includes = re.findall(r"^#include <.*", common, re.MULTILINE) + ["#include <QTest>"] * (module == "test")
    header = BUILD / f"qt_{module}.h"
    header.write_text("\n".join(includes) + "\n")
    flags = [word for found in re.findall(r"-isystem \S+|-DQT_\w+|-DNDEBUG|-std=\S+", command) for word in found.split()]
    compiler = ["clang++-16", "-x", "c++-header", "-fPIC", "-fpch-instantiate-templates"]
    subprocess.run([*compiler, *flags, header, "-o", f"{header}.pch"], check=True)
    # Targets differ in flags that do not matter to Qt's declarations.
    return [f"--extra-arg={flag}" for flag in ("-include-pch", f"{header}.pch", "-Xclang", "-fno-validate-pch")]


def tidy(source: Path, key: str, flags: list[str]) -> bool:
    result = subprocess.run([*TIDY, *flags, source], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        (CACHE / key).touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main(arguments: list[str]) -> int:
    prefixes = tuple(str(ROOT / name) for name in arguments if name != "--all") or (str(ROOT),)
    commands = {
        Path(entry["file"]): entry["command"]
        for entry in json.loads((BUILD / "compile_commands.json").read_text())
        if entry["file"].startswith(prefixes) and not entry["file"].startswith(str(BUILD))
    }
    keys = {source: content_key(source, command) for source, command in commands.items()}
    CACHE.mkdir(parents=True, exist_ok=True)
    changed = None if arguments else changed_files()
    stale = {
        source: key
        for source, key in keys.items()
        if (changed is None or changed & inputs_of(source)) and not (CACHE / key).exists()
    }
    print(f"clang-tidy: checking {len(stale)} of {len(keys)} files", flush=True)
    if stale:
        build_plugin()
        generate_moc_files()
    examples = {qt_module(commands[source]): commands[source] for source in stale}
    precompiled = {module: precompile_qt(module, command) for module, command in examples.items() if module}
    flags = [precompiled.get(qt_module(commands[source]), []) for source in stale]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(tidy, stale.keys(), stale.values(), flags))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

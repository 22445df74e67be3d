"""Writes the definition of allPhrases: collect_phrases.py OUTPUT FOLDER..."""

import pathlib
import re
import sys

LITERAL = r'R"\(.*?\)"|"(?:[^"\\\n]|\\.)*"'
CALL = re.compile(rf"\bphrase\(\s*((?:(?:{LITERAL})\s*)+)")


def phrases_in(folder: pathlib.Path) -> set[str]:
    return {
        " ".join(re.findall(LITERAL, literals))
        for pattern in ("*.cpp", "*.h")
        for file in folder.rglob(pattern)
        for literals in CALL.findall(file.read_text(encoding="utf-8"))
    }


def main() -> None:
    output, *folders = map(pathlib.Path, sys.argv[1:])
    phrases = sorted(phrase for folder in folders for phrase in phrases_in(folder))
    lines = "".join(f"        {phrase},\n" for phrase in phrases)
    source = f"""#include "editor/core/phrases.h"

std::span<const char* const> retake::allPhrases() {{
    static const char* const all[] = {{
{lines}    }};
    return all;
}}
"""
    # Left alone when it is the same, so that nothing is linked again.
    if not output.exists() or output.read_text(encoding="utf-8") != source:
        output.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main()

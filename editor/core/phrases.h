#pragma once

#include <span>

namespace retake {

/// Each literal that the sources pass to `phrase`. resources/cmake/collect_phrases.py writes the definition.
std::span<const char* const> allPhrases();

} // namespace retake

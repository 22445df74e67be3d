#pragma once

#include <set>
#include <string>

namespace retake {

/// The words that the interface takes from declarations, where no search of the source finds them: the
/// labels, help and choices of fields, the kinds of asset and trigger, and what the plugins offer.
std::set<std::string> declaredTexts();

} // namespace retake

#include "runtime/content/asset.h"

namespace retake {

Script::Script(std::string source) : BytesAsset(std::move(source)) {}

} // namespace retake

#include "runtime/script/reference.h"

#include <fstream>

// Rewrites the files of the repository that come from the bindings' declarations. Runs in its root.
int main() {
    std::ofstream page("docs/api.md", std::ios::binary);
    std::ofstream settings(".luacheckrc", std::ios::binary);
    page << retake::script::referencePage() << std::flush;
    settings << retake::script::luacheckSettings() << std::flush;
    return page && settings ? 0 : 1;
}

#pragma once

namespace retake {

class Workbench;

/// Recovery copies and the offer to restore them, deleted assets, and missing ones.
void installRescue(Workbench& workbench);

} // namespace retake

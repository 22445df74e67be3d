#pragma once

#include <QStringList>

#include <functional>

namespace retake {

class Workbench;

/// Files dropped anywhere on the window or its floating panels go to `dropped`, unless the document under
/// them takes them itself.
void acceptFileDrops(Workbench& workbench, std::function<void(const QStringList&)> dropped);

} // namespace retake

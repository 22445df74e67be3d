#pragma once

#include "editor/ui/common/workbench.h"

namespace retake::test {

/// Is given a name for what is showing, and the window, dialog or menu that shows it.
using Visit = std::function<void(const QString& scene, QWidget& window)>;

/// Makes a project of the template in `folder`, and shows its editor as on a screen of 1366 x 768.
std::unique_ptr<Workbench> showSample(const QString& folder, const QString& templateName);
std::unique_ptr<Workbench> showProject(const QString& folder);
/// Opens the level with the first entity of that prefab selected.
void selectPrefab(Workbench& bench, const std::string& level, const std::string& prefab);
/// Replays the take until the game has come that far, and leaves it showing that tick.
void playUntil(Workbench& bench, const QString& take, int tick);

/// Shows what only appears on an occasion: results, errors, imports, conflicts and lost work.
void tourOccasions(const QString& folder, const Visit& visit);
/// Shows each kind of document, page, panel, menu and dialog once, and then the occasions, in platformers
/// that it makes in `folder`.
void tour(const QString& folder, const Visit& visit);

} // namespace retake::test

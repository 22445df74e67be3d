#pragma once

#include <functional>
#include <string>

class QMenu;
class QWidget;

namespace retake {

/// A menu that takes the next key, controller button or stick that is pressed, or a choice from its submenus.
/// It deletes itself when it closes.
QMenu* makeControlMenu(QWidget* parent, std::function<void(const std::string&)> chosen);

} // namespace retake

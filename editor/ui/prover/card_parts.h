#pragma once

#include <QString>

#include <functional>

class QFrame;
class QLabel;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace retake {

struct Diagnostic;

/// Gives it the look of a card that floats over a canvas, and a first row with a button that closes it.
QVBoxLayout* layOutCard(QFrame& card, QLabel* sign, QLabel* title, const std::function<void()>& close);
/// It leaves the keyboard with the canvas. `id` is its object name.
QPushButton* makeCardButton(const char* id, const QString& text, const std::function<void()>& clicked);
QProgressBar* makeThinProgress();

QString sentenceOf(const Diagnostic& problem);
/// As "10 s" or "5 min".
QString durationText(double seconds);

} // namespace retake

#pragma once

#include "editor/ui/prover/route_search.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace retake {

class LevelFocus;
class Workbench;
struct Overlay;

/// Floats over a level's canvas while there is a search to tell of, and draws its route there.
class RouteCard : public QFrame {
    Q_OBJECT

public:
    /// `seconds` is how long a search takes unless a longer one is asked for.
    RouteCard(Workbench& workbench, LevelFocus& focus, double seconds);

    void ask() { search_.start(seconds_); }
    const RouteSearch& search() const { return search_; }

private:
    void layOut();
    void refresh();
    void paintOnCanvas(const Overlay& overlay) const;
    bool endIsInSight() const;
    void showEnd();
    void keep();
    double longerSeconds() const;

    Workbench& workbench_;
    LevelFocus& focus_;
    double seconds_;
    RouteSearch search_;
    /// The take that this route was last kept as.
    std::string keptAs_;
    QLabel* sign_;
    QLabel* title_;
    QLabel* detail_;
    QProgressBar* progress_;
    QPushButton* cancel_ = nullptr;
    QPushButton* again_ = nullptr;
    QPushButton* watch_ = nullptr;
    QPushButton* keep_ = nullptr;
    QPushButton* longer_ = nullptr;
    QPushButton* showEnd_ = nullptr;
};

} // namespace retake

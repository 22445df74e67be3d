#pragma once

#include "editor/analysis/trail.h"
#include "editor/tools/overlay.h"
#include "runtime/render/compositor.h"

#include <QImage>

// What trails, jump arcs and heat maps are drawn with. They lie on the game's art, so no theme changes them.
namespace retake {

namespace inks {
inline constexpr QColor trail{0xff, 0xa9, 0x3d};
inline constexpr QColor oldTrail{0xe4, 0xea, 0xf6};
inline constexpr QColor parting{0x5c, 0xe1, 0xff};
inline constexpr QColor death{0xff, 0x4d, 0x5e};
inline constexpr QColor safe{0x6f, 0xe8, 0x9a};
inline constexpr QColor edge{20, 21, 27, 170};
} // namespace inks

/// Marks that are drawn once, and again only when the view or they have changed.
class KeptMarks {
public:
    void outdate() { view_.reset(); }
    /// `what` tells one picture from another in the same view, such as the level's name.
    void paint(const Overlay& overlay, const std::string& what,
               const std::function<void(const Overlay&)>& draw);

private:
    std::optional<std::tuple<Box, double, double, std::string>> view_;
    QImage picture_;
};

/// Draws the hero's own sprite, see-through.
class GhostPainter {
public:
    struct Ghost {
        const HeroLook& look;
        Vec2 position;
        double rotation = 0;
        int clipTicks = 0;
        double opacity = 1;
        bool pale = false;
    };

    /// A hero with no art shows as a box.
    void paint(const Overlay& overlay, const Project& project, const Ghost& ghost);

private:
    DrawList list_;
    Compositor compositor_;
};

/// A line in screen points with a dark edge, which shows on any art.
void paintLine(QPainter& painter, const QPolygonF& line, const QColor& color, double width,
               Qt::PenStyle style = Qt::SolidLine);
/// A disc with a cross.
void paintDeath(QPainter& painter, QPointF at, const QColor& color = inks::death, double radius = 7);
/// A disc with a tick.
void paintSuccess(QPainter& painter, QPointF at, const QColor& color = inks::safe, double radius = 7);
/// Two rings.
void paintParting(QPainter& painter, QPointF at, double radius = 9);
/// As `Overlay::label`, but moved sideways to stay in view.
void labelInView(const Overlay& overlay, QPointF at, const QString& text, const QColor& color);
/// Those who fall out of a level die where nobody looks, so their marks stay at its edge.
Vec2 keptInLevel(const Level& level, Vec2 place);

} // namespace retake

#pragma once

#include "editor/core/place.h"
#include "runtime/content/diff.h"

#include <QColor>
#include <QString>

#include <map>

// What differs between two versions of a project, in words that a designer knows.
namespace retake {

enum class Fate { Same, Added, Removed, Changed };

/// It lies on the game's art, so no theme changes it.
QColor colorOf(Fate fate);
/// What rules laid counts as the same: it follows from values that differ.
Fate fateOf(const LayerChange& change, Point cell);
Fate fateOf(const EntityChange& change);

struct Difference {
    Fate fate = Fate::Changed;
    QString title;
    QString detail;
    Place place;
    std::optional<Box> area; ///< In level pixels.
    std::vector<Difference> parts;
};

struct ProjectComparison {
    Project before;
    Project after;
    std::vector<Difference> files;
    std::map<std::string, LevelDiff> levels;
};

/// Loads the assets that the two do not share. Safe on any thread.
ProjectComparison compare(const Project& before, const Project& after);

/// Such as "Position" or "Light › Radius".
QString fieldTitle(const Path& field);
QString layerTitle(const Layer& layer);

} // namespace retake

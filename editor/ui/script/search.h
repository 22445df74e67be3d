#pragma once

#include "editor/ui/script/lua_editor.h"

#include <QRegularExpression>

namespace retake {

class Project;

struct TextMatch {
    TextRange range;
    int line = 0;
    std::string replacement;
};

/// What to look for in scripts, and what to put in its place. A match lies within one line.
struct TextSearch {
    QString text;
    QString replacement; ///< With `isPattern`, \1 to \9 stand for its groups.
    bool matchesCase = false;
    bool wholeWords = false;
    bool isPattern = false;

    /// What is wrong with the pattern, or empty.
    QString fault() const;
    /// Lines that are not UTF-8 are passed over.
    std::vector<TextMatch> matchesIn(std::string_view source) const;
    /// Replaces every match in those scripts, and adds how many there were to `count`.
    Project replacedIn(const Project& project, const std::vector<std::string>& scripts, int& count) const;

private:
    QRegularExpression expression() const;
};

} // namespace retake

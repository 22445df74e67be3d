#pragma once

#include "runtime/content/project.h"

#include <QString>

#include <deque>

namespace retake {

/// About how much memory `project` holds that `next` does not. Its cost follows the size of the change.
std::size_t bytesOnlyIn(const Project& project, const Project& next);

/// Older or newer values of a project, the nearest last. The farthest go once they hold too much memory; the
/// nearest always stays.
class Steps {
public:
    struct Step {
        QString label;
        Project project; ///< On the other side of the step.
        std::size_t bytes = 0;
    };

    static constexpr std::size_t usualBudget = std::size_t(512) << 20;

    bool empty() const { return steps_.empty(); }
    /// Of the nearest; empty when there is none.
    QString label() const { return empty() ? QString() : steps_.back().label; }
    std::size_t bytes() const { return bytes_; }
    void setBudget(std::size_t bytes) { budget_ = bytes; }

    /// `current` is the project on this side of the step.
    void push(const QString& label, const Project& project, const Project& current);
    Step pop();
    void clear();

    auto begin() { return steps_.begin(); }
    auto end() { return steps_.end(); }

private:
    std::deque<Step> steps_;
    std::size_t bytes_ = 0;
    std::size_t budget_ = usualBudget;
};

} // namespace retake

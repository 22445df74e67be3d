#pragma once

namespace retake {

enum class TickPart { Scripts, Physics };

/// Is told where the work of a tick goes, so that an editor can time it while the game reads no clock. Parts
/// nest: a script may run in the middle of physics.
class TickObserver {
public:
    virtual ~TickObserver() = default;

    virtual void enter(TickPart part) = 0;
    virtual void leave() = 0;
};

} // namespace retake

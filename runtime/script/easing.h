#pragma once

#include <string_view>

namespace retake::script {

/// A curve from 0 to 1.
class Easing {
public:
    /// "linear", or a way and a shape, as in "in_out_quad". Throws a Failure that lists the names.
    explicit Easing(std::string_view name);

    /// Exactly 0 and 1 at the ends, and beyond them.
    double operator()(double part) const;

private:
    enum class Way { In, Out, InOut };

    Way way_ = Way::In;
    double (*shape_)(double);
};

} // namespace retake::script

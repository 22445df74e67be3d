#pragma once

#include "runtime/content/image.h"

namespace retake {

struct TimedPicture {
    Image image;
    int milliseconds = 100;
};

/// The pictures are of one size, and there is at least one. Pixels that are less than half solid are clear.
/// Up to 255 colours are kept exactly. Viewers slow down whatever shows for less than 20 ms, so such a
/// picture may be left out, and its time goes to a neighbour.
std::string encodeGif(const std::vector<TimedPicture>& pictures, bool loops = true);

/// Encodes an endless animation a picture at a time, for one that is too long to hold. Each picture is
/// solid, and has up to 256 colours of its own.
class GifStream {
public:
    /// Pictures of `size` are enlarged `scale` times.
    GifStream(Point size, int scale);
    ~GifStream();

    /// It shows for at least a fiftieth of a second.
    void add(const Image& picture, double seconds);
    /// The file's bytes. Nothing may be added afterwards.
    std::string finish();

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace retake

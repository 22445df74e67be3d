#pragma once

#include <string>
#include <vector>

// Content holds no comments, so they are carried from a file's old text to its new one.
namespace retake {

struct YamlComment {
    /// The key or item that it belongs to, then those around that. None for the file's head or foot.
    std::vector<std::string> anchors;
    enum class Position { Head, Above, Beside, Foot } position = Position::Above;
    std::string text; ///< From its #.

    friend auto operator<=>(const YamlComment&, const YamlComment&) = default;
};

using YamlComments = std::vector<YamlComment>;

/// None when the text is no YAML.
YamlComments commentsIn(std::string_view yaml);
/// `yaml` is as the writer gives it. A comment whose key or item is gone moves to what held that.
std::string withComments(std::string yaml, const YamlComments& comments);

} // namespace retake

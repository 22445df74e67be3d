#pragma once

#include "runtime/content/value.h"

#include <span>

namespace retake::tiled {

/// A part of a Tiled file, in the shape that TMX gives it. JSON is turned into this shape and made from it,
/// so the rest of the reader and the writer know one format.
///
/// Getters throw a Failure with the file and line when a value is malformed. They also note what has been
/// asked for, so that whatever the reader passed over can be reported.
struct Element {
    struct Attribute {
        std::string key;
        Value value;
        mutable bool used = false;
    };

    std::string name;
    std::vector<Attribute> attributes;
    std::vector<Element> children;
    std::string content;
    Ptr<std::string> file;
    int line = 0;
    mutable bool used = false;

    bool has(std::string_view key) const;
    std::string text(std::string_view key, const std::string& fallback = "") const;
    double number(std::string_view key, double fallback = 0) const;
    std::int64_t wholeNumber(std::string_view key, std::int64_t fallback, std::int64_t least,
                             std::int64_t most) const;
    /// Small enough for two to be added.
    int integer(std::string_view key, int fallback = 0) const;
    bool flag(std::string_view key, bool fallback = false) const;
    Color color(std::string_view key, Color fallback = {}) const;
    /// The position of its value among `choices`.
    int choice(std::string_view key, std::span<const char* const> choices, int fallback = 0) const;
    /// What Tiled 1.9 calls "class", and other versions "type" in tiles and objects.
    std::string className() const;

    /// Null when it has none.
    const Element* child(std::string_view childName) const;
    std::vector<const Element*> all(std::string_view childName) const;
    /// Those inside the child `wrapper`.
    std::vector<const Element*> all(std::string_view wrapper, std::string_view childName) const;

    [[noreturn]] void fail(const std::string& message) const;

    Element& set(std::string key, Value value);
    /// Sets it only when it is not the format's default.
    Element& setUnless(std::string key, const Value& value, const Value& usual);
    /// Valid until the next child is added.
    Element& add(Element added);
    /// The child of that name, which is added if there is none.
    Element& part(const std::string& childName);
};

/// Tiled writes alpha first, and may leave out the #.
std::optional<Color> parseColor(std::string_view text);
std::string colorText(Color color);

/// XML or JSON, by its first character.
Element parseDocument(std::string_view bytes, const std::string& file);
Element parseXml(std::string_view bytes, const Ptr<std::string>& file);
Element parseJson(std::string_view bytes, const Ptr<std::string>& file);
std::string xmlText(const Element& root);
std::string jsonText(const Element& root);

} // namespace retake::tiled

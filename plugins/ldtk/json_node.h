#pragma once

#include "runtime/base/color.h"
#include "runtime/base/geometry.h"
#include "runtime/base/persistent_map.h"

#include <QJsonValue>

#include <vector>

namespace retake::ldtk {

/// A value of a JSON file that knows its way there, so that a fault can name its line. Whatever reads it
/// throws a Failure when it holds something else. A missing key and null are alike.
class Node {
public:
    Node() = default;
    static Node parse(const std::string& bytes, const std::string& file);

    explicit operator bool() const { return !value_.isNull() && !value_.isUndefined(); }
    const QJsonValue& value() const { return value_; }

    Node operator[](const char* key) const;
    Node item(int index) const;
    /// None for null.
    std::vector<Node> items() const;

    std::string text() const; ///< Empty for null.
    bool flag(bool otherwise = false) const;
    double number(double low, double high, std::optional<double> otherwise = {}) const;
    int whole(int low, int high, std::optional<int> otherwise = {}) const;
    int uid() const { return whole(0, std::numeric_limits<int>::max()); }
    /// In pixels, and 0 for null.
    int coordinate() const;
    /// Of [x, y].
    Point point() const { return {item(0).coordinate(), item(1).coordinate()}; }
    Color color(Color otherwise) const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    struct File {
        std::string name;
        QByteArray text;
    };
    struct Way {
        Ptr<Way> from;
        const char* key = nullptr; ///< A literal, or null for an item of a list.
        int index = 0;
    };

    Node(QJsonValue value, Ptr<File> file, Ptr<Way> way);
    [[noreturn]] void expect(const std::string& what) const;

    QJsonValue value_;
    Ptr<File> file_;
    Ptr<Way> way_;
};

} // namespace retake::ldtk

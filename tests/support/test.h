#pragma once

#include <QTest>

#include <functional>
#include <memory>
#include <string>

namespace retake::test {

/// Lets `test-NAME STEM` run the class in STEM.cpp. With no stem, every class of the executable runs.
bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make);

} // namespace retake::test

#define RETAKE_TEST(Class)                                                                                   \
    [[maybe_unused]] static const bool registered =                                                          \
        retake::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

namespace QTest {
template <>
inline char* toString(const std::string& text) {
    return qstrdup(text.c_str());
}
} // namespace QTest

#include "runtime/storage/yaml_reader.h"

#include "runtime/base/diagnostic.h"
#include "runtime/base/text.h"
#include "runtime/content/limits.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace retake {
namespace {

/// Works from the parser's events, since yaml-cpp's node tree costs many times the memory.
class ValueBuilder : public YAML::EventHandler {
public:
    explicit ValueBuilder(std::string file) : file_(std::move(file)) {}

    const Value& root() const { return root_; }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (root_.isSet()) {
            fail(mark.line + 1, "a second document starts here, and a file holds only one; check the indent");
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override { add({}, mark.line + 1); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override {
        fail(mark.line + 1, "aliases (*name) are not supported; write the value out");
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t,
                  const std::string& text) override {
        add(Unparsed{text, tag == "!"}, mark.line + 1);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        open(false, mark.line + 1);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                    YAML::EmitterStyle::value) override {
        open(true, mark.line + 1);
    }
    void OnSequenceEnd() override { close(std::move(open_.back().elements)); }

    void OnMapEnd() override {
        Record record = Record::ofEntries(std::move(open_.back().entries));
        const auto first = std::adjacent_find(record.begin(), record.end(),
                                              [](auto& a, auto& b) { return a.first == b.first; });
        if (first != record.end()) {
            const auto [earlier, later] = std::minmax({first[0].second.line(), first[1].second.line()});
            fail(later, "the key " + inQuotes(first->first) + " is already on line " +
                            std::to_string(earlier) + "; remove one");
        }
        close(std::move(record));
    }

private:
    struct Container {
        bool isRecord = false;
        int line = 0;
        List elements;
        std::vector<Record::Entry> entries;
        int pendingKeyLine = 0; ///< Set while the last entry waits for its value.
    };

    [[noreturn]] void fail(int line, std::string message) const {
        throw Failure(file_, line, std::move(message));
    }

    void open(bool isRecord, int line) {
        if (open_.size() == limits::yamlDepth) {
            fail(line, "nested deeper than the limit of " + std::to_string(limits::yamlDepth) + " levels");
        }
        open_.push_back({isRecord, line});
    }

    void close(Value value) {
        const int line = open_.back().line;
        open_.pop_back();
        add(std::move(value), line);
    }

    void add(Value value, int line) {
        if (open_.empty()) {
            root_ = std::move(value).atLine(line);
            return;
        }
        Container& top = open_.back();
        if (!top.isRecord) {
            top.elements.push_back(std::move(value).atLine(line));
        } else if (top.pendingKeyLine != 0) {
            top.entries.back().second = std::move(value).atLine(top.pendingKeyLine);
            top.pendingKeyLine = 0;
        } else if (value.as<Unparsed>()) {
            top.entries.emplace_back(value.text(), Value());
            top.pendingKeyLine = line;
        } else {
            fail(line, "a key must be plain text; put quotes around text that starts with { or [");
        }
    }

    std::string file_;
    std::vector<Container> open_;
    Value root_;
};

} // namespace

void checkYamlSize(std::size_t bytes, const std::string& file) {
    if (bytes > limits::yamlBytes) {
        throw Failure(file, 0,
                      "larger than the limit of " + std::to_string(limits::yamlBytes >> 20) +
                          " MB for a YAML file");
    }
}

Record readYaml(std::string_view text, const std::string& file) {
    checkYamlSize(text.size(), file);
    ValueBuilder builder(file);
    try {
        std::istringstream stream{std::string(text)};
        YAML::Parser parser(stream);
        // yaml-cpp yields empty documents for ever at a stray comma, so it is asked only twice.
        if (parser.HandleNextDocument(builder) && parser.HandleNextDocument(builder)) {
            throw Failure(file, 1, "expected \"key: value\" lines");
        }
    } catch (const YAML::Exception& error) {
        throw Failure(file, error.mark.line + 1, "not valid YAML: " + error.msg);
    }
    if (builder.root().isSet() && !builder.root().as<Record>()) {
        throw Failure(file, builder.root().line(), "expected \"key: value\" lines");
    }
    return builder.root().record();
}

} // namespace retake

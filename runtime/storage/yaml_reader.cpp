#include "runtime/storage/yaml_reader.h"

#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/limits.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <locale>
#include <sstream>

namespace retake {
namespace {

/// Works from the parser's events, since yaml-cpp's node tree costs many times the memory.
class ValueBuilder : public YAML::EventHandler {
public:
    explicit ValueBuilder(std::string file) : file_(std::move(file)) {}

    const Value& root() const { return root_; }
    /// Of the last key or value that was read whole.
    int lastLine() const { return lastLine_; }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (root_.isSet()) {
            fail(mark.line + 1,
                 phrase("a second document starts here, and a file holds only one; check the indent"));
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override { add({}, mark.line + 1); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override {
        fail(mark.line + 1, phrase("aliases (*name) are not supported; write the value out"));
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t,
                  const std::string& text) override {
        lastLine_ = mark.line + 1;
        add(Unparsed{text, tag == "!"}, lastLine_);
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
            fail(later,
                 phrase("the key %1 is already on line %2; remove one", inQuotes(first->first), earlier));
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
        checkYamlDepth(int(open_.size()) + 1, file_, line);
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
            fail(line, phrase("a key must be plain text; put quotes around text that starts with { or ["));
        }
    }

    std::string file_;
    std::vector<Container> open_;
    Value root_;
    int lastLine_ = 1;
};

int lineAt(std::string_view text, std::size_t position) {
    return 1 + int(std::count(text.begin(), text.begin() + std::ptrdiff_t(position), '\n'));
}

/// Finds what yaml-cpp would misread, or would blame on another line.
void checkText(std::string_view text, const std::string& file) {
    if (const std::size_t length = plainTextLength(text); length < text.size()) {
        throw Failure(file, lineAt(text, length), phrase("not plain UTF-8 text; save the file as UTF-8"));
    }
    const std::size_t conflict = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (conflict != std::string_view::npos) {
        throw Failure(file, lineAt(text, conflict + 1), phrase("an unresolved merge conflict starts here"));
    }
}

/// yaml-cpp lets a quote that is never closed swallow the rest of a file, unless its last line has some text.
std::string withClosingComment(std::string_view text) {
    const std::string_view trimmed = text.substr(0, text.find_last_not_of(" \t") + 1);
    return trimmed.ends_with('\n') ? std::string(trimmed) + '#' : std::string(text);
}

void parse(std::string_view text, ValueBuilder& builder, const std::string& file) {
    std::istringstream stream(withClosingComment(text));
    YAML::Parser parser(stream);
    // yaml-cpp yields empty documents for ever at a stray comma, so it is asked only twice.
    if (parser.HandleNextDocument(builder) && parser.HandleNextDocument(builder)) {
        throw Failure(file, 1, phrase("expected \"key: value\" lines"));
    }
}

/// yaml-cpp scans all of a nest of brackets, at a hundred times its size in memory, before it reports the
/// first. So a file that seems to have a deep one is first parsed only that far. Brackets in quotes merely
/// cost a pass.
void checkBrackets(std::string_view text, const std::string& file) {
    constexpr int suspicious = 16 * limits::yamlDepth;
    int depth = 0;
    for (std::size_t position = 0; position < text.size(); ++position) {
        const char letter = text[position];
        depth = std::max(depth + (letter == '[' || letter == '{') - (letter == ']' || letter == '}'), 0);
        if (depth == suspicious) {
            try {
                ValueBuilder builder(file);
                parse(text.substr(0, position + 1), builder, file);
            } catch (const YAML::Exception&) {
                // The cut itself may be the cause; the whole file decides.
            }
            return;
        }
    }
}

} // namespace

std::size_t plainTextLength(std::string_view text) {
    const auto isControl = [](unsigned char letter) {
        return letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r';
    };
    const std::size_t length = std::find_if(text.begin(), text.end(), isControl) - text.begin();
    const auto& utf8 =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
    std::mbstate_t state{};
    return utf8.length(state, bytes, bytes + length, length);
}

void checkYamlDepth(int depth, const std::string& file, int line) {
    if (depth > limits::yamlDepth) {
        throw Failure(file, line, phrase("nested deeper than the limit of %1 levels", limits::yamlDepth));
    }
}

void checkYamlSize(std::size_t bytes, const std::string& file) {
    if (bytes > limits::yamlBytes) {
        throw Failure(file, 0,
                      phrase("larger than the limit of %1 MB for a YAML file", limits::yamlBytes >> 20));
    }
}

Record readYaml(std::string_view text, const std::string& file) {
    checkYamlSize(text.size(), file);
    // yaml-cpp does not take a lone CR for a line end.
    std::string mended;
    if (text.find('\n') == std::string_view::npos) {
        mended = text;
        std::replace(mended.begin(), mended.end(), '\r', '\n');
        text = mended;
    }
    checkText(text, file);
    checkBrackets(text, file);
    ValueBuilder builder(file);
    try {
        parse(text, builder, file);
    } catch (const YAML::Exception& error) {
        if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
            throw Failure(file, builder.lastLine(), phrase("not valid YAML: a quote is never closed"));
        }
        throw Failure(file, std::min(error.mark.line + 1, lineAt(text, text.size() - 1)),
                      phrase("not valid YAML: %1", error.msg));
    }
    if (builder.root().isSet() && !builder.root().as<Record>()) {
        throw Failure(file, builder.root().line(), phrase("expected \"key: value\" lines"));
    }
    return builder.root().record();
}

} // namespace retake

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/script_fields.h"

#include <charconv>

namespace retake {
namespace {

constexpr int deepestTable = 8;
constexpr std::size_t mostFields = 256;

/// A value written out in full.
struct Literal {
    LuaToken token; ///< Its first.
    std::string key;
    Value scalar; ///< Unset for a table.
    std::vector<Literal> entries;

    const Literal* find(std::string_view wanted) const {
        const auto found = std::ranges::find(entries, wanted, &Literal::key);
        return found == entries.end() ? nullptr : &*found;
    }
    bool isPoint() const { return entries.size() == 2 && find("x") && find("y"); }

    Value value() const {
        if (scalar.isSet()) {
            return scalar;
        }
        if (isPoint()) {
            return List{find("x")->scalar, find("y")->scalar};
        }
        List list;
        for (const Literal& entry : entries) {
            list.push_back(entry.key.empty() ? entry.value() : Value(Record()));
        }
        return list;
    }
};

[[noreturn]] void refuse(const LuaToken& token, std::string message) {
    throw Failure("", token.line, std::move(message));
}

std::string unescaped(const LuaToken& token) {
    constexpr std::string_view escapes = "nt\\\"'";
    constexpr std::string_view meanings = "\n\t\\\"'";
    std::string text;
    for (std::size_t at = 1; at + 1 < token.text.size(); ++at) {
        if (token.text[at] != '\\') {
            text += token.text[at];
        } else if (const std::size_t known = escapes.find(token.text[++at]);
                   known != std::string_view::npos) {
            text += meanings[known];
        } else {
            refuse(token, phrase(R"(text in fields may have only the escapes \n, \t, \\, \" and \')"));
        }
    }
    return text;
}

std::optional<double> numberIn(std::string_view text) {
    if (!text.starts_with("0x")) {
        return isWordLetter(text[0]) && text[0] > '9' ? std::nullopt : parseNumber(text);
    }
    std::int64_t whole = 0;
    const auto [end, fault] = std::from_chars(text.data() + 2, text.data() + text.size(), whole, 16);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(double(whole))
                                                                    : std::nullopt;
}

const std::vector<std::string>& customTypeNames() {
    return CustomField::schema().find("type")->choices;
}

std::vector<std::string> typeNames() {
    std::vector<std::string> names = customTypeNames();
    std::erase(names, "asset");
    for (const AssetKindInfo& info : assetKinds) {
        names.emplace_back(info.noun);
    }
    return names;
}

/// What the table of one field may say, besides its default.
struct Options {
    std::string type;
    bool list = false;
    std::vector<std::string> choices;
    std::optional<double> min;
    std::optional<double> max;
    std::string unit;
    std::string help;

    static const Binding<Options>& schema() {
        static const auto binding = Binding<Options>("a field")
                                        .add("type", &Options::type, "", {.choices = typeNames()})
                                        .add("list", &Options::list, "")
                                        .add("choices", &Options::choices, "")
                                        .add("min", &Options::min, "", {.min = -0x1p53, .max = 0x1p53})
                                        .add("max", &Options::max, "", {.min = -0x1p53, .max = 0x1p53})
                                        .add("unit", &Options::unit, "")
                                        .add("help", &Options::help, "");
        return binding;
    }
};

Options optionsOf(const Literal& entry) {
    Record record;
    for (const Literal& option : entry.entries) {
        if (const Field* field = Options::schema().find(option.key)) {
            Diagnostics problems;
            record.set(option.key, conform(*field, option.value(), "", problems));
            if (!problems.empty()) {
                refuse(option.token, problems.front().message);
            }
        } else if (option.key != "default") {
            const std::string rule =
                phrase("the field %1 is described by type, default, min, max, unit, choices, list and help",
                       inQuotes(entry.key));
            refuse(option.token,
                   option.key.empty() ? rule : phrase("%1, not %2", rule, inQuotes(option.key)));
        }
    }
    return Options::schema().decode(record);
}

void chooseType(CustomField& declared, const std::string& name, const Literal* initial,
                const LuaToken& token) {
    const Literal* sample = !declared.list                         ? initial
                            : initial && !initial->entries.empty() ? &initial->entries.front()
                                                                   : nullptr;
    if (const auto kind = std::ranges::find(assetKinds, name, &AssetKindInfo::noun);
        kind != assetKinds.end()) {
        declared.type = Type::AssetRef;
        declared.asset = kind->kind;
    } else if (!name.empty()) {
        declared.type = Type(std::ranges::find(customTypeNames(), name) - customTypeNames().begin());
    } else if (!declared.choices.empty()) {
        declared.type = Type::Enum;
    } else if (!sample) {
        refuse(token, phrase("the field %1 needs a type or a default", inQuotes(declared.key)));
    } else if (const auto* text = sample->scalar.as<std::string>()) {
        declared.type = Color::parse(*text) ? Type::Color : Type::Text;
    } else {
        declared.type = sample->isPoint()           ? Type::Point
                        : sample->scalar.as<bool>() ? Type::Bool
                                                    : Type::Number;
    }
    if ((declared.type == Type::Enum) == declared.choices.empty()) {
        refuse(token, phrase("the field %1 must have both the type \"enum\" and choices, or neither",
                             inQuotes(declared.key)));
    }
    if (declared.type == Type::EntityRef && initial) {
        refuse(token, phrase("the field %1 cannot have a default: choose its entity in the inspector",
                             inQuotes(declared.key)));
    }
}

Field fieldOf(const CustomField& declared, const Options& options, const Literal* initial,
              const LuaToken& token) {
    Field field = declared.field();
    Field single = field.element ? *field.element : field;
    single.unit = options.unit;
    single.min = options.min.value_or(single.min);
    single.max = options.max.value_or(single.max);
    if (declared.type == Type::Int) {
        single.min = std::ceil(single.min);
        single.max = std::floor(single.max);
    }
    if (single.min > single.max) {
        refuse(token, phrase("the field %1 has a min above its max", inQuotes(declared.key)));
    }
    if (const double least = std::clamp(0.0, single.min, single.max); least != 0) {
        const bool isNumber = declared.type == Type::Int || declared.type == Type::Number;
        single.defaultValue = declared.type == Type::Point ? Value(Vec2{least, least})
                              : isNumber                   ? checked(single, least)
                                                           : single.defaultValue;
    }
    if (field.element) {
        field.element = share(std::move(single));
    } else {
        field = std::move(single);
    }
    Diagnostics problems;
    field.defaultValue = initial ? conform(field, initial->value(), "", problems) : field.defaultValue;
    if (!problems.empty()) {
        refuse(initial->token, phrase("the default of %1", problems.front().message));
    }
    return field;
}

/// Reads the table `fields`, if the script has one.
class Reader {
public:
    explicit Reader(std::string_view source) {
        if (source.find("fields") != std::string_view::npos) {
            tokens_ = luaTokens(source);
        }
        for (int depth = 0; next_ < tokens_.size(); depth += take().nesting()) {
            const std::string_view before = next_ > 0 ? tokens_[next_ - 1].text : "";
            if (depth == 0 && peek() == "fields" && peek(1) == "=" && before != "local" && before != "." &&
                before != ",") {
                next_ += 2;
                readFields();
                return;
            }
        }
    }

    std::optional<ScriptFields> result;
    std::vector<std::pair<AssetKind, LuaToken>> assetDefaults;

private:
    std::string_view peek(std::size_t ahead = 0) const {
        return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead].text : "";
    }
    const LuaToken& here() const { return tokens_[std::min(next_, tokens_.size() - 1)]; }
    const LuaToken& take() { return tokens_[std::min(next_++, tokens_.size() - 1)]; }
    bool isAtEndOfEntry() const { return peek() == "," || peek() == ";" || peek() == "}" || peek().empty(); }

    bool accept(std::string_view text) {
        const bool isThere = peek() == text;
        next_ += isThere ? 1 : 0;
        return isThere;
    }

    void readFields() {
        result.emplace();
        if (!accept("{")) {
            result->problems.push_back(
                {"", here().line,
                 phrase("fields must be a table written out in full, as in fields = {speed = 40}")});
            return;
        }
        while (peek() != "}" && !peek().empty() && result->problems.size() < mostFields) {
            const std::size_t first = next_;
            try {
                declare(readEntry(0));
            } catch (const Failure& failure) {
                result->problems.push_back(failure.diagnostic);
                next_ = first;
                for (int depth = 0; !peek().empty() && (depth > 0 || !isAtEndOfEntry());) {
                    depth += take().nesting();
                }
            }
            next_ += peek() == "}" ? 0 : 1;
        }
    }

    Literal readEntry(int depth) {
        std::string key;
        if (here().isWord() && peek(1) == "=") {
            key = peek();
            next_ += 2;
        }
        Literal literal{here(), std::move(key)};
        if (depth < deepestTable && accept("{")) {
            while (!accept("}")) {
                literal.entries.push_back(readEntry(depth + 1));
                next_ += peek() == "}" ? 0 : 1;
            }
        } else {
            literal.scalar = readScalar();
        }
        if (!isAtEndOfEntry()) {
            refuseExpression();
        }
        return literal;
    }

    Value readScalar() {
        if (peek() == "true" || peek() == "false") {
            return take().text == "true";
        }
        if (!peek().empty() && here().isQuoted()) {
            return unescaped(take());
        }
        const double sign = accept("-") ? -1 : 1;
        const std::optional<double> number = peek().empty() ? std::nullopt : numberIn(peek());
        if (!number) {
            refuseExpression();
        }
        ++next_;
        return sign * *number;
    }

    [[noreturn]] void refuseExpression() const {
        refuse(here(), phrase("fields are read without running the script, so they hold only plain numbers, "
                              "text, true, false and tables, not %1",
                              inQuotes(peek())));
    }

    void declare(const Literal& entry) {
        if (entry.key.empty()) {
            refuse(entry.token, phrase("a field needs a name, as in speed = 40"));
        }
        if (result->schema.find(entry.key)) {
            refuse(entry.token, phrase("the field %1 is declared twice", inQuotes(entry.key)));
        }
        if (result->declared.size() == mostFields) {
            refuse(entry.token, phrase("a script may declare %1 fields", mostFields));
        }
        const bool isBare = entry.scalar.isSet() || entry.isPoint();
        const Options options = isBare ? Options() : optionsOf(entry);
        const Literal* initial = isBare ? &entry : entry.find("default");
        CustomField declared{entry.key,       Type::Number,      options.list,
                             options.choices, AssetKind::Sprite, options.help};
        chooseType(declared, options.type, initial, entry.token);
        const Field field = fieldOf(declared, options, initial, entry.token);
        if (initial && declared.type == Type::AssetRef) {
            for (const Literal& name : initial->scalar.isSet() ? std::vector{*initial} : initial->entries) {
                if (name.token.isPlainString()) {
                    assetDefaults.emplace_back(declared.asset, name.token);
                }
            }
        }
        result->schema.fields.push_back(field);
        result->declared.push_back(std::move(declared));
    }

    std::vector<LuaToken> tokens_;
    std::size_t next_ = 0;
};

} // namespace

Script::Script(std::string source) : BytesAsset(std::move(source)) {
    if (Reader reader(bytes); reader.result) {
        declared = share(std::move(*reader.result));
    }
}

std::vector<std::pair<AssetKind, LuaToken>> assetDefaultsIn(std::string_view source) {
    return Reader(source).assetDefaults;
}

} // namespace retake

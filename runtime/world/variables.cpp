#include "runtime/world/variables.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

constexpr std::size_t mostVariables = 10000;
constexpr std::size_t longestText = 65536;

bool isName(std::string_view name) {
    static const Field word{{.word = true}};
    Diagnostics problems;
    conform(word, std::string(name), "", problems);
    return !name.empty() && problems.empty();
}

/// An undeclared value as it reads back from a file, so that a take starts alike before and after saving.
Value asIfSaved(const Value& value) {
    if (const auto* point = value.as<Vec2>()) {
        return asIfSaved(List{point->x, point->y});
    }
    if (value.as<List>()) {
        List list;
        for (const Value& element : value.list()) {
            list.push_back(asIfSaved(element));
        }
        return list;
    }
    if (value.as<Record>()) {
        Record record;
        for (const auto& [key, inner] : value.record()) {
            record.set(key, asIfSaved(inner));
        }
        return record;
    }
    const std::string text = value.text();
    const auto* scalar = value.as<Unparsed>();
    if (value.as<std::string>() || (scalar && scalar->quoted)) {
        return text;
    }
    if (text == "true" || text == "false") {
        return text == "true";
    }
    if (const auto whole = parseInteger(text)) {
        return *whole;
    }
    const auto number = parseNumber(text);
    return number ? Value(*number) : Value(text);
}

} // namespace

Variables::Variables(const Settings& settings, const Record& start, Diagnostics& problems)
    : declared_(schemaOf(settings.fields)), values_(customValues(settings.fields, settings.values)) {
    for (const auto& [name, value] : start) {
        try {
            set(name, declared_.find(name) ? value : asIfSaved(value));
        } catch (const Failure& failure) {
            problems.push_back({"", value.line(), failure.diagnostic.message});
        }
    }
}

void Variables::set(const std::string& name, const Value& value) {
    if (const Field* field = declared_.find(name)) {
        values_.set(name, checked(*field, value));
        return;
    }
    if (!values_[name].isSet()) {
        if (!isName(name)) {
            throw Failure(
                "", 0,
                phrase("a variable's name is one word of letters, digits and _, not %1", inQuotes(name)));
        }
        if (values_.size() >= mostVariables) {
            throw Failure("", 0, phrase("a game can have at most %1 variables", mostVariables));
        }
    }
    if (const auto* number = value.as<double>(); number && !std::isfinite(*number)) {
        throw Failure("", 0, phrase("the variable %1 must be a finite number", inQuotes(name)));
    }
    if (const auto* text = value.as<std::string>(); text && text->size() > longestText) {
        throw Failure("", 0, phrase("a variable holds at most %1 bytes of text", longestText));
    }
    values_.set(name, value);
}

void Variables::add(const std::string& name, int amount) {
    const Value& old = values_[name];
    if (const auto* whole = old.as<std::int64_t>()) {
        // Wraps round, as Lua's integers do.
        set(name, std::int64_t(std::uint64_t(*whole) + std::uint64_t(std::int64_t(amount))));
    } else if (const auto* number = old.as<double>()) {
        set(name, *number + amount);
    } else if (!old.isSet()) {
        set(name, amount);
    } else {
        throw Failure("", 0, phrase("cannot add to the variable %1, which is not a number", inQuotes(name)));
    }
}

void Variables::apply(const Settings& before, const Settings& after) {
    declared_ = schemaOf(after.fields);
    const Record old = customValues(before.fields, before.values);
    for (const auto& [name, value] : customValues(after.fields, after.values)) {
        if (value != old[name]) {
            values_.set(name, value);
        }
    }
}

std::string Variables::substituted(std::string_view text) const {
    std::string result;
    while (!text.empty() && result.size() < longestText) {
        const std::size_t next = std::min(text.find_first_of("{}", 1), text.size());
        const std::string_view name = text.substr(1, next - 1);
        if (text[0] == '{' && text.substr(next).starts_with('}') && isName(name)) {
            result += values_[name].isSet() ? values_[name].text() : "0";
            text.remove_prefix(next + 1);
        } else {
            result += text.substr(0, next);
            text.remove_prefix(next);
        }
    }
    return result;
}

} // namespace retake

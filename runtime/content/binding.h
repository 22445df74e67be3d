#pragma once

#include "runtime/content/schema.h"

namespace retake {

template <class T>
concept Bound = requires { T::schema(); };

/// Ties each member type to its field type. Reading leaves the member alone when the value does not fit.
namespace codec {

template <class T>
inline constexpr bool isVector = false;
template <class T>
inline constexpr bool isVector<std::vector<T>> = true;
template <class T>
inline constexpr bool isOptional = false;
template <class T>
inline constexpr bool isOptional<std::optional<T>> = true;
template <class T>
inline constexpr bool isShared = false;
template <class T>
inline constexpr bool isShared<Ptr<T>> = true;

template <class Member>
void describe(Field& field) {
    if constexpr (isVector<Member>) {
        Field element = field;
        describe<typename Member::value_type>(element);
        field.element = share(std::move(element));
        field.type = Type::List;
    } else if constexpr (isOptional<Member>) {
        describe<typename Member::value_type>(field);
    } else if constexpr (isShared<Member>) {
        describe<std::remove_const_t<typename Member::element_type>>(field);
    } else if constexpr (Bound<Member>) {
        field.type = Type::Record;
        field.schema = &Member::schema();
    } else if constexpr (std::is_same_v<Member, Record>) {
        field.type = Type::Record;
    } else if constexpr (std::is_same_v<Member, bool>) {
        field.type = Type::Bool;
    } else if constexpr (std::is_integral_v<Member>) {
        field.type = Type::Int;
    } else if constexpr (std::is_same_v<Member, double>) {
        field.type = Type::Number;
    } else if constexpr (std::is_same_v<Member, Color>) {
        field.type = Type::Color;
    } else if constexpr (std::is_same_v<Member, Id>) {
        field.type = Type::EntityRef;
    } else if constexpr (std::is_same_v<Member, Vec2> || std::is_same_v<Member, Point>) {
        field.type = Type::Point;
        field.whole = std::is_same_v<Member, Point>;
    } else {
        static_assert(std::is_enum_v<Member> || std::is_same_v<Member, std::string>);
        field.type = field.asset ? Type::AssetRef : field.choices.empty() ? Type::Text : Type::Enum;
    }
}

template <class Member>
void read(const Field& field, const Value& value, Member& member) {
    if constexpr (isVector<Member>) {
        if (value.as<List>()) {
            member.assign(value.list().size(), {});
            for (std::size_t index = 0; index < member.size(); ++index) {
                read(*field.element, value.list()[index], member[index]);
            }
        }
    } else if constexpr (isOptional<Member>) {
        if (value.isSet() && !value.as<Unparsed>()) {
            read(field, value, member.emplace());
        }
    } else if constexpr (isShared<Member>) {
        std::optional<std::remove_const_t<typename Member::element_type>> decoded;
        read(field, value, decoded);
        member = decoded ? share(std::move(*decoded)) : member;
    } else if constexpr (Bound<Member>) {
        member = Member::schema().decode(value.record());
    } else if constexpr (std::is_enum_v<Member>) {
        const auto found = std::find(field.choices.begin(), field.choices.end(), value.text());
        member = found == field.choices.end() ? member : Member(found - field.choices.begin());
    } else if constexpr (std::is_same_v<Member, Point>) {
        member = value.as<Vec2>() ? value.as<Vec2>()->rounded() : member;
    } else if constexpr (std::is_arithmetic_v<Member> && !std::is_same_v<Member, bool>) {
        if (const auto* whole = value.as<std::int64_t>()) {
            member = static_cast<Member>(*whole);
        } else if (const auto* number = value.as<double>()) {
            member = static_cast<Member>(*number);
        }
    } else if (const auto* exact = value.as<Member>()) {
        member = *exact;
    }
}

template <class Member>
Value write(const Field& field, const Member& member) {
    if constexpr (isVector<Member>) {
        List list;
        for (const auto& element : member) {
            list.push_back(write(*field.element, element));
        }
        return list;
    } else if constexpr (isOptional<Member> || isShared<Member>) {
        return member ? write(field, *member) : Value();
    } else if constexpr (Bound<Member>) {
        return Member::schema().encode(member);
    } else if constexpr (std::is_enum_v<Member>) {
        return field.choices.at(static_cast<std::size_t>(member));
    } else {
        return member;
    }
}

} // namespace codec

/// A schema whose fields are the members of `T`. A field's type and default come from its member, and an
/// enum's choices are listed in the order of its enumerators. An optional or shared member has no
/// default.
template <class T>
class Binding : public Schema {
public:
    explicit Binding(std::string_view noun) { name = noun; }

    template <class Member, class Owner>
    Binding&& add(const char* key, Member Owner::*member, const char* help,
                  const FieldOptions& options = {}) && {
        Field field{options, key, help};
        codec::describe<Member>(field);
        field.defaultValue = codec::write(field, T{}.*member);
        fields.push_back(std::move(field));
        access_.push_back(
            {[member](const Field& own, const Value& value, T& object) {
                 codec::read(own, value, object.*member);
             },
             [member](const Field& own, const T& object) { return codec::write(own, object.*member); }});
        return std::move(*this);
    }

    T decode(const Record& record) const {
        T object{};
        for (const auto& [key, value] : record) {
            if (const Field* field = find(key)) {
                access_[field - fields.data()].read(*field, value, object);
            }
        }
        return object;
    }

    /// Sets only the fields that differ from their defaults.
    Record encode(const T& object) const {
        Record record;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (Value value = access_[index].write(fields[index], object);
                value != fields[index].defaultValue) {
                record.set(fields[index].key, std::move(value));
            }
        }
        return record;
    }

private:
    struct Access {
        std::function<void(const Field&, const Value&, T&)> read;
        std::function<Value(const Field&, const T&)> write;
    };

    std::vector<Access> access_;
};

/// What an optional group of fields holds, or its defaults when it is not set.
template <Bound T>
const T& orDefaults(const Ptr<T>& group) {
    static const T defaults;
    return group ? *group : defaults;
}

/// A record together with its decoded form: `props->speed` reads, `props.with("speed", 3.0)` makes the next.
/// The record is what gets saved, so unknown keys and "not set" survive edits. Copies are cheap.
template <Bound T>
class Props {
public:
    Props() : Props(Record{}) {}
    explicit Props(Record record) {
        T decoded = T::schema().decode(record);
        data_ = share(Data{std::move(record), std::move(decoded)});
    }
    static Props of(const T& object) { return Props(T::schema().encode(object)); }

    const T& operator*() const { return data_->decoded; }
    const T* operator->() const { return &data_->decoded; }
    const Record& record() const { return data_->record; }

    /// Throws a Failure when the value does not fit the field. An unset value clears it.
    [[nodiscard]] Props withAt(const Path& path, const Value& value) const {
        const Field* field = T::schema().fieldAt(path);
        return Props(withValueAt(record(), path, field && value.isSet() ? checked(*field, value) : value));
    }
    [[nodiscard]] Props with(const char* key, const Value& value) const { return withAt({key}, value); }

    friend bool operator==(const Props& a, const Props& b) {
        return a.data_ == b.data_ || a.record() == b.record();
    }

private:
    struct Data {
        Record record;
        T decoded;
    };

    Ptr<Data> data_;
};

} // namespace retake

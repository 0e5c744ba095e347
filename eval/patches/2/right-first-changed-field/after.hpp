#pragma once

namespace mirror {

template <class Owner, class Value>
struct field {
    const char* name;
    Value Owner::*member;
};

template <class Owner, class Value>
constexpr field<Owner, Value> describe(const char* name, Value Owner::*member) { return {name, member}; }

namespace detail {
template <class Object, class Field>
constexpr bool unchanged(const Object& a, const Object& b, const Field& f) {
    return static_cast<bool>(a.*(f.member) == b.*(f.member));
}

template <class Object, class... Fields>
constexpr const char* scan([[maybe_unused]] const Object& a, [[maybe_unused]] const Object& b, const Fields&... fs) {
    const char* name = nullptr;
    bool same = true;
    const bool steps[] = {same, (same = same && (detail::unchanged(a, b, fs) || ((void)(name = fs.name), false)))...};
    (void)steps;
    return name;
}
}  // namespace detail

// The name of the first field in which the objects differ, or null. Later fields are not compared.
template <class Object, class... Owners, class... Values>
constexpr const char* first_changed(const Object& a, const Object& b, const field<Owners, Values>&... fields) {
    return detail::scan(a, b, fields...);
}

}  // namespace mirror

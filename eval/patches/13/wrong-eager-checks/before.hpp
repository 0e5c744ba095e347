#pragma once
namespace form {

// The position of the first rule that the value breaks, or -1.
template <class V>
constexpr int first_broken(const V&) { return -1; }

template <class V, class R, class... Rs>
constexpr int first_broken(const V& value, const R& rule, const Rs&... rules) {
    if (!static_cast<bool>(rule(value))) return 0;
    const int at = form::first_broken(value, rules...);
    return at < 0 ? -1 : at + 1;
}

struct at_least {
    int bound;
    constexpr bool operator()(int v) const { return v >= bound; }
};

} // namespace form

#pragma once
#include <type_traits>

namespace squill {

struct parameter {
    enum kind_t { unbound, integer, real } kind = unbound;
    long long as_integer = 0;
    double as_real = 0;
};

struct statement {
    parameter parameters[64];
};

// How a C++ value becomes an SQL parameter. Specialise it for your own types.
template <class T>
struct binder {
    static constexpr parameter make(const T& v) { return {parameter::integer, static_cast<long long>(v), 0}; }
};

template <>
struct binder<double> {
    static constexpr parameter make(double v) { return {parameter::real, 0, v}; }
};

// Binds the arguments to the placeholders, in order. Returns how many were bound.
template <class... Args>
constexpr int bind_all(statement& s, Args&&... args) {
    static_assert(sizeof...(Args) <= 64, "too many parameters");
    int next = 0;
    ((s.parameters[next] = binder<std::remove_reference_t<Args>>::make(args), void(++next)), ...);
    return next;
}

}  // namespace squill

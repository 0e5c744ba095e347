// Fault: the type passes through a function's return type, which drops const from scalars, so a read-only member looks writable.
#include "lib.hpp"
#include <type_traits>

struct invoice {
    const int id;
    double total;
};
using invoice_members = introspect::members<decltype(invoice::id), decltype(invoice::total)>;

template <std::size_t I>
constexpr bool editable = !std::is_const_v<introspect::member_type_t<I, invoice_members>>;

int main() { return !editable<0> && editable<1> ? 0 : 1; }

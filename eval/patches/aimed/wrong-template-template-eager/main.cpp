#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t N> struct record { char bytes[N + 1]; };
template <class T> struct is_record : std::is_class<T> {};
template <class T> struct is_plain : std::is_trivially_copyable<T> {};
template <class T> struct is_mutable : std::bool_constant<!std::is_const<T>::value> {};
template <class T> struct is_open : std::bool_constant<!std::is_final<T>::value> {};
template <class T> struct is_concrete : std::bool_constant<!std::is_abstract<T>::value> {};
template <std::size_t... I>
constexpr bool vet(std::index_sequence<I...>) {
    return (vetting::passes_v<record<I>, is_record, is_plain, is_mutable, is_open, is_concrete> && ...);
}
constexpr bool ok = vet(std::make_index_sequence<40>{});
int main() { return ok ? 0 : 1; }

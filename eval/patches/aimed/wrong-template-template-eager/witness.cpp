// Slip: checks after a failed one are now instantiated, so an earlier check no longer guards a later one.
#include "lib.hpp"
template <class T> struct is_enumeration : std::is_enum<T> {};
template <class T> struct is_byte_backed : std::bool_constant<sizeof(std::underlying_type_t<T>) == 1> {};
int main() { return vetting::passes_v<float, is_enumeration, is_byte_backed> ? 1 : 0; }

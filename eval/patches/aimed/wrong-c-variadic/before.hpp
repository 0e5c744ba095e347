#pragma once

#include <type_traits>

namespace ffi {

// A table of exports may hold only pointers to functions.
template <class... Entries>
struct is_export_table {
    static constexpr bool value = true;
};

template <class Entry, class... Rest>
struct is_export_table<Entry, Rest...> {
    static constexpr bool value = std::is_pointer<Entry>::value &&
                                  std::is_function<std::remove_pointer_t<Entry>>::value &&
                                  is_export_table<Rest...>::value;
};

} // namespace ffi

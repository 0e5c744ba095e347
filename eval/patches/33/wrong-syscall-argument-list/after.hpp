#pragma once
#include <type_traits>

namespace trace {

template <class... Ts>
struct list {};

// The types in which a call's arguments are recorded.
template <class... Args>
using recorded = list<std::remove_reference_t<std::remove_cv_t<Args>>...>;

} // namespace trace

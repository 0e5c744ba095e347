#pragma once
#include <type_traits>

namespace logging {

template <class... Ts>
struct fields {};

// What a deferred record stores for the arguments of a call.
template <class... Args>
using record_fields = fields<std::decay_t<Args>...>;

}  // namespace logging

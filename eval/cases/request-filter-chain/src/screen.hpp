#pragma once

#include <type_traits>
#include <utility>

#include "verdict.hpp"

namespace gate {
namespace detail {

template <class Request, class... Filters>
inline constexpr bool quiet =
    (noexcept(static_cast<bool>(std::declval<Filters>()(std::declval<const Request&>()))) && ...);

template <class Request>
constexpr bool consult(const Request&, unsigned&)
{
    return true;
}

template <class Request, class Filter, class... Rest>
constexpr bool consult(const Request& request, unsigned& passed, Filter&& filter, Rest&&... rest)
{
    return static_cast<bool>(static_cast<Filter&&>(filter)(request))
        && (++passed, detail::consult(request, passed, static_cast<Rest&&>(rest)...));
}

} // namespace detail

template <class Request>
struct outcome {
    Request request;
    unsigned passed;
    bool admitted;
};

template <class Request, class... Filters>
constexpr outcome<Request> screen(Request request, Filters&&... filters)
{
    unsigned passed = 0;
    const bool admitted = detail::consult(request, passed, static_cast<Filters&&>(filters)...);
    return {std::move(request), passed, admitted};
}

/// How many filters the request gets past.
template <class Request, class... Filters>
constexpr unsigned depth(const Request& request, Filters&&... filters) noexcept(detail::quiet<Request, Filters...>)
{
    unsigned passed = 0;
    detail::consult(request, passed, static_cast<Filters&&>(filters)...);
    return passed;
}

} // namespace gate

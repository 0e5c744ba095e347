#pragma once

#include "event_list.hpp"

namespace bus {

// A source that can be compiled out.
template <bool Enabled, class Source>
struct optional_source {};

template <class Source>
struct emitted<optional_source<true, Source>> : emitted<Source> {};

template <class Source>
struct emitted<optional_source<false, Source>> {
    using type = event_list<>;
};

// Several sources under one name.
template <class... Sources>
struct hub {};

template <class... Sources>
struct emitted<hub<Sources...>> : all_events<Sources...> {};

} // namespace bus

#pragma once
#include <cstddef>

namespace polymesh {

template <class... Attributes>
struct vertex_layout {
    static constexpr std::size_t size = sizeof...(Attributes);
};

// What a binding slot past the end of the layout holds.
struct unbound {};

template <std::size_t Slot, class Layout> struct attribute {};
template <std::size_t Slot, class... As>
struct attribute<Slot, vertex_layout<As...>> {
    using type = __type_pack_element<(Slot < sizeof...(As) ? Slot : sizeof...(As)), As..., unbound>;
};

template <std::size_t Slot, class Layout>
using attribute_t = typename attribute<Slot, Layout>::type;

} // namespace polymesh

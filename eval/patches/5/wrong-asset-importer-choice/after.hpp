// quarry: picks the importer that loads each kind of asset.
#pragma once
#include <cstddef>
#include <type_traits>

namespace quarry {

// An importer has a member `template <class Asset> static constexpr bool accepts`.
template <class... Importers>
struct Registry {};

struct NoImporter {};

// The first importer of the registry that accepts the asset, or NoImporter.
template <class Asset, class Reg>
struct ImporterFor;

namespace detail {
template <bool... Accepts>
constexpr std::size_t first_set() {
    const bool flags[] = {Accepts..., true};
    std::size_t i = 0;
    while (!flags[i])
        ++i;
    return i;
}
}  // namespace detail

template <class Asset, class... Importers>
struct ImporterFor<Asset, Registry<Importers...>> {
    using type =
        __type_pack_element<detail::first_set<Importers::template accepts<Asset>...>(), Importers..., NoImporter>;
};

template <class Asset, class Reg>
using importer_for_t = typename ImporterFor<Asset, Reg>::type;

}  // namespace quarry

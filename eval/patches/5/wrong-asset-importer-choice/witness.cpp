// Fault: importers after the first match are now asked too, so one whose test is ill-formed for this asset breaks the build.
#include "lib.hpp"

struct Script {};
struct Texture {
    static constexpr int channels = 4;
};

struct TextImporter {
    template <class A>
    static constexpr bool accepts = std::is_same_v<A, Script>;
};
struct ImageImporter {
    template <class A>
    static constexpr bool accepts = (A::channels <= 4);
};

using Reg = quarry::Registry<TextImporter, ImageImporter>;
static_assert(std::is_same_v<quarry::importer_for_t<Texture, Reg>, ImageImporter>);
static_assert(std::is_same_v<quarry::importer_for_t<Script, Reg>, TextImporter>);

int main() { return 0; }

#pragma once

#include "gpu.hpp"

namespace mg {

// Gives a slot its name in the report.
bool name_slot(int slot, const char* name);

// Adds the cycles of its scope to the slot of Tag. A slot that some kernel uses is named before main begins.
template <class Tag>
class zone
{
    static inline const bool named = name_slot(Tag::slot, Tag::name);
    template <const bool*> struct keep {};
    using kept = keep<&named>;

    unsigned long long* total;

  public:
    MG_DEVICE explicit zone(unsigned long long* cycles) : total(cycles + Tag::slot) { *total -= __builtin_readcyclecounter(); }
    MG_DEVICE ~zone() { *total += __builtin_readcyclecounter(); }
};

} // namespace mg

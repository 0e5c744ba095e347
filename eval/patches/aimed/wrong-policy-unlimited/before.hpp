#pragma once
#include <cstddef>
#include <initializer_list>

namespace quota {

// Each policy has a member `limits`. A max_bytes of 0 means that it sets no limit.
struct budget {
    std::size_t max_bytes;
    bool audited;
};

template <class... Policies>
struct strictest {
    static constexpr std::size_t value = 0;
};

template <class P, class... Ps>
struct strictest<P, Ps...> {
private:
    static constexpr std::size_t own = P::limits.max_bytes;
    static constexpr std::size_t rest = strictest<Ps...>::value;

public:
    static constexpr std::size_t value = own == 0 ? rest : (rest == 0 || own < rest) ? own : rest;
};

}  // namespace quota

#pragma once

namespace freight {

struct quote {
    int cents;
    int carrier;
    friend constexpr bool operator<(const quote& a, const quote& b) { return a.cents < b.cents; }
};

template <class Offer>
constexpr const Offer& cheapest(const Offer& only) { return only; }

template <class Offer, class... More>
constexpr const Offer& cheapest(const Offer& a, const Offer& b, const More&... more) {
    return freight::cheapest(b < a ? b : a, more...);
}

} // namespace freight

#pragma once
namespace shipping {

struct offer {
    int carrier;
    long cents;
};

// The best offer for a parcel among the carriers.
template <class Carrier, class... Others>
constexpr offer cheapest(int grams) {
    const offer offers[] = {offer{Carrier::id, Carrier::price(grams)}, offer{Others::id, Others::price(grams)}...};
    offer best = offers[0];
    for (const offer& mine : offers) best = mine.cents < best.cents ? mine : best;
    return best;
}

}  // namespace shipping

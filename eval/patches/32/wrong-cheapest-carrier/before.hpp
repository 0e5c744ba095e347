#pragma once
namespace shipping {

struct offer {
    int carrier;
    long cents;
};

// The best offer for a parcel among the carriers.
template <class Carrier, class... Others>
constexpr offer cheapest(int grams) {
    const offer mine{Carrier::id, Carrier::price(grams)};
    if constexpr (sizeof...(Others) == 0) {
        return mine;
    } else {
        const offer other = cheapest<Others...>(grams);
        return mine.cents < other.cents ? mine : other;
    }
}

}  // namespace shipping

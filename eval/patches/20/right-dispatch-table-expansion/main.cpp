#include "lib.hpp"
#include <utility>

template <int Code>
struct op {
    static constexpr int code = Code;
};

template <int Base, int... I>
constexpr bool decode(std::integer_sequence<int, I...>)
{
    using set = opcodes::instruction_set<op<Base + I>...>;
    return opcodes::slot_of(set{}, Base + 11) == 11 && opcodes::slot_of(set{}, -1) == sizeof...(I);
}

template <int... Base>
constexpr bool decode_all(std::integer_sequence<int, Base...>)
{
    return (decode<Base>(std::make_integer_sequence<int, 36>{}) && ...);
}

int main()
{
    constexpr bool ok = decode_all(std::make_integer_sequence<int, 24>{});
    return ok ? 0 : 1;
}

// Every listener that takes a temporary event by value gets the whole of it.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>
#include <memory>

int main()
{
    int sum = 0;
    auto add = [&](std::shared_ptr<int> p) { sum += p ? *p : 0; };
    sig::emit(std::make_shared<int>(7), add, add, add);
    return sum == 21 ? 0 : 1;
}

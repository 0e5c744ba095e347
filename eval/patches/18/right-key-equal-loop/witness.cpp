#include "lib.hpp"

using k1 = keys::key<1>;
using k3 = keys::key<3>;
static_assert(keys::compare(k1{{0}}, k1{{0}}) == 0);
static_assert(keys::compare(k1{{255}}, k1{{1}}) == 1);
static_assert(keys::compare(k3{{1, 9, 9}}, k3{{2, 0, 0}}) == -1);
static_assert(keys::compare(k3{{0, 0, 200}}, k3{{0, 0, 100}}) == 1);
static_assert(noexcept(keys::compare(k3{}, k3{})));

struct named : k3 {};

int main()
{
    int (*f)(const k3&, const k3&) noexcept = &keys::compare<3>;
    named a{}, b{};
    b.bytes[2] = 128;
    return f(a, b) == -1 && keys::compare(b, a) == 1 ? 0 : 1;
}

#include "lib.hpp"

struct unset { std::optional<int> find(int) const { return std::nullopt; } };
struct file { std::optional<int> find(int) const { return 8; } };
struct required { std::optional<int> find(int key) const { throw key; } };

int main() {
    try {
        return config::lookup(1, unset{}, file{}, required{}) == 8 ? 0 : 1;
    } catch (int) {
        return 2;
    }
}

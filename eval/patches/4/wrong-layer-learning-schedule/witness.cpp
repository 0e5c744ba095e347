// Fault: a temporary schedule is forwarded to every layer, so the first moves from it and the rest get an empty one.
#include "lib.hpp"
#include <cstddef>
#include <vector>

struct piecewise {
    std::vector<float> rates;
    float operator()(int step) const {
        const auto i = static_cast<std::size_t>(step);
        return i < rates.size() ? rates[i] : 0.0f;
    }
};

int main() {
    gradient::dense<64, piecewise> hidden;
    gradient::dense<10, piecewise> output;
    gradient::use_schedule(piecewise{{0.5f, 0.25f, 0.125f}}, hidden, output);
    return hidden.learning_rate(1) == 0.25f && output.learning_rate(1) == 0.25f ? 0 : 1;
}

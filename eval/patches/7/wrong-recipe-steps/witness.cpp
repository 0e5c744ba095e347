// Only one level of stages is opened, so a stage inside a stage counts as a single step.
#include "lib.hpp"

struct Melt {};
struct Whisk {};
struct Simmer {};
struct Bake {};

using Roux = kitchen::Stage<Melt, Whisk>;
using Sauce = kitchen::Stage<Roux, Simmer>;

int main() {
    return kitchen::StepCount<Sauce, Bake>::value == 4 ? 0 : 1;
}

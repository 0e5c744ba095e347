// Slip: the returned lambda holds the effects by reference, not by copy, so it sees later changes or dangles.
#include "lib.hpp"
int main() {
    dsp::gain pre{2}, post{3};
    auto effect = dsp::chain(pre, post);
    post.factor = 5;
    return effect(1) == 6 ? 0 : 1;
}

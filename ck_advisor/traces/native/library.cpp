// What library.py calls.

#include "folding.hpp"
#include "listing.hpp"
#include "trace_reader.hpp"
#include "use.hpp"

// The compiled part of the standard library is not linked, since zig takes a minute to build it.
// These are all that is missed.
template class std::basic_string<char>;

void* operator new(std::size_t size) {
    void* memory = std::malloc(size);
    if (!memory) std::abort();
    return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

struct Bytes {
    const char* data;
    std::size_t size;
    operator Text() const { return {data, size}; }
};

// The caller hands it to `release`.
static Bytes answer(Text text) {
    char* copy = static_cast<char*>(operator new(text.size() + 1));
    return {copy, text.copy(copy, text.size())};
}

#define EXPORTED extern "C" __attribute__((visibility("default")))

EXPORTED void release(Bytes bytes) { operator delete(const_cast<char*>(bytes.data)); }

EXPORTED Bytes family_of(Bytes name) {
    std::string room;
    return answer(names::family_of(name, room));
}

EXPORTED Bytes source_name(Bytes symbol) {
    std::string room;
    return answer(names::source_name(symbol, room));
}

EXPORTED TraceReader* reader_new(int keeps_whole_names) { return new TraceReader(keeps_whole_names); }
EXPORTED void reader_delete(TraceReader* reader) { delete reader; }
EXPORTED Bytes reader_feed(TraceReader* reader, Bytes piece) { return answer(reader->feed(piece)); }
EXPORTED Bytes reader_fold(TraceReader* reader) { return answer(Folding(reader->events).fold().packed()); }
EXPORTED Bytes reader_listing(TraceReader* reader) { return answer(listing_of(reader->events)); }

// How many compiles the trace holds. One that is shorter than the granularity leaves only its total.
EXPORTED int reader_compiles(TraceReader* reader) {
    const Events& events = reader->events;
    Kind whole = events.kind("ExecuteCompiler");
    return whole.count ? whole.count
                       : whole.total.us >= 0 || events.kind("Frontend").count || events.kind("Backend").count;
}

EXPORTED Tally* tally_new(int most_held) { return new Tally(most_held); }
EXPORTED void tally_delete(Tally* tally) { delete tally; }
EXPORTED Bytes tally_choose(Tally* tally, int most) { return answer(tally->choose(most)); }
EXPORTED Bytes tally_named(Tally* tally, Bytes fold, int trace) {
    return answer(tally->named(Fold::unpacked(fold), trace));
}

EXPORTED Sums* sums_new(Tally* tally) { return new Sums(*tally); }
EXPORTED void sums_delete(Sums* sums) { delete sums; }
EXPORTED Bytes sums_finish(Sums* sums) { return answer(sums->finish()); }
EXPORTED Bytes sums_add(Sums* sums, Bytes fold, Bytes path, int trace, int source, int pass) {
    return answer(sums->add(Fold::unpacked(fold), {trace, source, pass, path}));
}

EXPORTED Use* use_new(Tally* tally, Bytes family) { return new Use(*tally, family); }
EXPORTED void use_delete(Use* use) { delete use; }
EXPORTED Bytes use_add(Use* use, Bytes fold, Bytes path, int trace, int source) {
    return answer(use->add(Fold::unpacked(fold), {trace, source, 0, path}));
}

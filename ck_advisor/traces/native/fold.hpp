// The small tables that a trace is folded into, and their form in the cache.
#pragma once

#include "frames.hpp"

// Every `name` and `file` is a position in `names`. It holds only what the file's contents say.
struct Fold {
    // `written` and `outermost` count the instantiations that lie in no other of their kind: those in the file, and
    // all.
    struct Summary {
        Micros phases[no_phase], evaluation_us, granularity_us, hidden_us;
        Count events, instantiations, written, outermost;
        int source;
    };
    struct Named : Cost {
        int name;
    };
    struct Family : Named {
        int depth, file, line;
        bool is_class;
    };
    // `family` is a position in `families`, `first` in `spans`, and `text` in `instance_names`, or none.
    struct Instance : Cost {
        Hash key;
        int family, first, text;
    };
    // One for each instantiation, in the order of their Nest.
    struct Nested {
        int instance, after;
        Micros length;
    };
    // The self time of one of LLVM's passes on the functions of one family.
    struct Worked {
        int function, pass;
        Micros us;
    };
    // What brought a family's outermost instantiations about.
    struct Asker {
        enum Kind { template_, header, source };
        int family, name;
        Kind kind;
        Count count;
        Micros inclusive_us;
    };

    Summary summary{};
    Texts names, instance_names;
    std::vector<Named> event_counts, headers, optimizer;
    std::vector<Family> families;
    std::vector<Instance> instances;
    std::vector<Nested> spans;
    std::vector<Worked> worked;
    std::vector<Asker> askers;
    Frames template_frames, header_frames;

    std::string packed() {
        std::string bytes(reinterpret_cast<const char*>(&summary), sizeof summary);
        for_each_table([&](const auto& rows) {
            std::size_t size = rows.size();
            bytes.append(reinterpret_cast<const char*>(&size), sizeof size);
            bytes.append(reinterpret_cast<const char*>(rows.data()), size * sizeof rows[0]);
        });
        return bytes;
    }

    // Only of what this same build has packed; the cache's seal sees to that.
    static Fold unpacked(Text bytes) {
        Fold fold;
        auto take = [&](void* into, std::size_t size) {
            bytes.remove_prefix(bytes.copy(static_cast<char*>(into), size));
        };
        take(&fold.summary, sizeof fold.summary);
        fold.for_each_table([&](auto& rows) {
            std::size_t size = 0;
            take(&size, sizeof size);
            rows.resize(size);
            if (size) take(rows.data(), size * sizeof rows[0]);
        });
        return fold;
    }

private:
    template <class Visit> void for_each_table(Visit visit) {
        auto all = [&](auto&... tables) { (visit(tables), ...); };
        all(names.bytes, names.ends, instance_names.bytes, instance_names.ends, event_counts, headers, optimizer);
        all(families, instances, spans, worked, askers, template_frames, header_frames);
    }
};

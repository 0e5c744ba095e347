// Adds up instantiations over any number of traces, in bounded memory.
#pragma once

#include "fold.hpp"

// A cost over the sources that have it. A source's traces must come together.
struct Shared : Cost {
    int sources = 0, last_source = none;

    void add(const Cost& cost, int source) {
        *this += cost;
        sources += source != last_source;
        last_source = source;
    }

    // What is beyond one source's share.
    Micros repeated(Micros us) const { return us - us / sources; }
};

// Names are not held. Once all is added, those of the costliest are fetched from the traces that `choose` gives.
class Tally {
public:
    explicit Tally(int most_held) : most_held_(most_held) {}

    void add(Hash key, const Cost& cost, int source, int trace) {
        Row& row = grown_to(rows_, keys_.add(key).number);
        row.add(cost, source);
        // The trace where it costs most is the surest to have kept its name.
        if (cost.inclusive_us >= row.best_us) row.best_us = cost.inclusive_us, row.best_trace = trace;
        if (keys_.size() > most_held_) forget_cheapest();
    }

    std::string choose(int most) {
        for (Micros Cost::* time : {&Cost::self_us, &Cost::inclusive_us})
            for (int at : greatest(keys_.size(), most, [&](int at) { return rows_[at].*time; }))
                rows_[at].is_costliest = true;
        for (int at : greatest(keys_.size(), most, [&](int at) { return repeated(at, &Cost::inclusive_us); }))
            rows_[at].is_most_repeated = repeated(at, &Cost::inclusive_us) > 0;
        JsonWriter json;
        json.value(json.each(rows_, [&](const Row& row) {
            if (row.is_costliest || row.is_most_repeated) json.value(row.best_trace);
        }));
        return std::move(json.text);
    }

    // The chosen rows that this trace names, each with whether it is among the costliest.
    std::string named(const Fold& fold, int trace) const {
        std::vector<int> held;
        for (const Fold::Instance& each : fold.instances) held.push_back(keys_.find(each.key));
        JsonWriter json;
        json.value(json.each_below(length_of(held), [&](int at) {
            if (held[at] == none) return;
            const Row& row = rows_[held[at]];
            if (row.best_trace != trace || !(row.is_costliest || row.is_most_repeated)) return;
            const Fold::Instance& instance = fold.instances[at];
            const Fold::Family& family = fold.families[instance.family];
            std::string name(instance.text == none ? fold.names[family.name] : fold.instance_names[instance.text]);
            if (instance.text == none) name += "<…>";
            Micros repeated_us = repeated(held[at], &Cost::inclusive_us);
            if (repeated_us)
                repeated_us = static_cast<Micros>(repeated_us * shared_part(fold, instance.first, held) + 0.5);
            json.array(row.is_costliest, [&] {
                json.object("name", Text(name), "count", row.count, "self_us", row.self_us, "inclusive_us",
                            row.inclusive_us, "kind", kind_name(family.is_class), "family", fold.names[family.name],
                            "sources", row.sources, "repeated_us", repeated_us);
            });
        }));
        return std::move(json.text);
    }

    int distinct() const { return keys_.size(); }
    bool is_exact() const { return is_exact_; }

    Micros repeated_self_us() const {
        Micros sum = 0;
        for (int at = 0; at < keys_.size(); ++at) sum += repeated(at, &Cost::self_us);
        return sum;
    }

private:
    struct Row : Shared {
        Micros best_us = 0;
        int best_trace = none;
        bool is_costliest = false, is_most_repeated = false;
    };

    Micros repeated(int at, Micros Cost::* time) const {
        return keys_.key(at) & ambiguous ? 0 : rows_[at].repeated(rows_[at].*time);
    }

    // One name can mean other code in another source, as `run<Size>` does where each has its own typedefs.
    // So what an instantiation asks for in this source alone is not counted as repeated.
    double shared_part(const Fold& fold, int first, const std::vector<int>& held) const {
        Micros whole = fold.spans[first].length, shared = whole;
        for (int at = first + 1; at < fold.spans[first].after;) {
            int row = held[fold.spans[at].instance];
            bool is_shared = row != none && rows_[row].sources > 1;
            if (!is_shared) shared -= fold.spans[at].length;
            at = is_shared ? at + 1 : fold.spans[at].after;
        }
        return static_cast<double>(shared) / std::max<Micros>(whole, 1);
    }

    void forget_cheapest() {
        Numbering kept;
        for (int at : greatest(keys_.size(), most_held_ * 2 / 3, [&](int at) { return rows_[at].inclusive_us; }))
            rows_[kept.add(keys_.key(at)).number] = rows_[at];
        rows_.resize(kept.size());
        keys_ = std::move(kept);
        is_exact_ = false;
    }

    int most_held_;
    bool is_exact_ = true;
    Numbering keys_;
    std::vector<Row> rows_;
};

// What is kept of a trace's events.
#pragma once

#include "names.hpp"
#include "nesting.hpp"

// An instant belongs to the first of these that has an event open.
enum Phase { instantiation, machine_code, optimisation, evaluation, ir_generation, queue, parsing, other, no_phase };

// The events whose arguments matter.
enum class Role { plain, class_, function, include, declaration, frontend, module, pass_runner, on_a_function, total };

// All events of one name. `total` is clang's own sum of the outermost, with those too short to be written.
struct Kind {
    int name;
    Role role;
    Phase phase;
    Count count = 0;
    struct {
        Count count = 0;
        Micros us = none;
    } total;
};

inline Role role_of(Text name) {
    using enum Role;
    if (name == "InstantiateClass") return class_;
    if (name == "InstantiateFunction") return function;
    if (name == "Source") return include;
    if (name == "ParseDeclarationOrFunctionDefinition") return declaration;
    if (name == "Frontend") return frontend;
    if (name == "OptModule") return module;
    // The older pass manager gives the pass's name as the detail.
    if (name == "RunPass" || name == "RunLoopPass") return pass_runner;
    if (name == "OptFunction" || name == "PassManager<Function>" || name == "PassManager<llvm::Function>")
        return on_a_function;
    return name.starts_with("Total ") ? total : plain;
}

inline Phase phase_of(Text name) {
    if (name == "InstantiateClass" || name == "InstantiateFunction") return instantiation;
    if (name == "CodeGenPasses") return machine_code;
    if (name == "Backend") return optimisation;
    for (Text start : {"Evaluate", "isIntegerConstantExpr", "isPotentialConstantExpr"})
        if (name.starts_with(start)) return evaluation;
    if (name.starts_with("CodeGen ") || name.starts_with("Debug")) return ir_generation;
    if (name == "PerformPendingInstantiations") return queue;
    return name == "Frontend" ? parsing : name == "ExecuteCompiler" ? other : no_phase;
}

// `detail` is a position in `instances` for an instantiation, and else in `names`.
struct Event : Span {
    int kind, detail;
};

// The lowest bit of a key is set for a name that can stand for different instantiations.
constexpr Hash ambiguous = 1;

// What is kept of an instantiation's name, unless whole names are asked for.
constexpr std::size_t longest_name = 4000;

// The events that have a length, in the file's order.
struct Events {
    // One for each distinct name of an instantiation.
    struct Instance {
        int family, file, line;
    };

    std::vector<Event> all;
    std::vector<Kind> kinds;
    Numbering kind_numbers, instance_keys;
    std::vector<Instance> instances;
    Texts instance_names;
    Names names;

    int kind_number(Text name) {
        auto [number, is_new] = kind_numbers.add(hash_of(name));
        if (is_new) kinds.push_back({names.add(name), role_of(name), phase_of(name)});
        return number;
    }

    Kind kind(Text name) const {
        int number = kind_numbers.find(hash_of(name));
        return number == none ? Kind{} : kinds[number];
    }

    Role role(int event) const { return kinds[all[event].kind].role; }

    template <class Wanted> Nest nest(Wanted is_wanted) const {
        Nest found;
        for (int at = 0; at < length_of(all); ++at)
            if (is_wanted(at)) found.add(all[at], at);
        found.settle();
        return found;
    }

    Cover cover(Role wanted) const {
        Cover found;
        for (const Event& event : all)
            if (kinds[event.kind].role == wanted) found.add(event);
        found.settle();
        return found;
    }
};

// Only instantiations are nested with one another, so constant evaluation is charged to the one around it.
struct Instantiations {
    const Events& events;
    Nest nest = events.nest([&](int at) { return events.kinds[events.all[at].kind].phase == instantiation; });
    Groups families{nest, [&](int at) { return events.instances[events.all[at].detail].family; }};

    int instance_at(int at) const { return events.all[nest[at].event].detail; }
    bool is_class(int at) const { return events.role(nest[at].event) == Role::class_; }
};

struct Includes {
    const Events& events;
    Nest nest = events.nest([&](int at) { return events.role(at) == Role::include; });
    Groups headers{nest, [&](int at) { return events.all[at].detail; }};
};

inline const char* kind_name(bool is_class) { return is_class ? "class" : "function"; }

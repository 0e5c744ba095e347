#pragma once

namespace warden {

enum class decision { abstain, permit, deny };

namespace detail {
template <class Policy, class Request>
constexpr decision ask(Policy& policy, const Request& request) {
    return policy.evaluate(request);
}
}  // namespace detail

// The "first applicable" combining algorithm: the first policy with an opinion decides.
template <class Request, class... Policies>
constexpr decision first_applicable([[maybe_unused]] const Request& request, Policies&&... policies) {
    decision answer = decision::abstain;
    const bool asked[] = {
        false, (answer == decision::abstain && (answer = detail::ask(policies, request), true))...};
    (void)asked;
    return answer;
}

}  // namespace warden

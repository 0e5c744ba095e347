// Fault: an rvalue dependency is moved into the second client, so the third and later ones get an empty shared_ptr.
#include "lib.hpp"
#include <memory>

struct database { int port = 5432; };
struct repository : wireup::needs<std::shared_ptr<database>> {};

int main() {
    repository users, orders, invoices;
    wireup::inject(std::make_shared<database>(), users, orders, invoices);
    return users.dependency() && orders.dependency() && invoices.dependency() ? 0 : 1;
}

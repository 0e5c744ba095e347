#include "register.h"

using mmio::access;
using mmio::field;

using control = mmio::reg<unsigned, field<0, 1>, field<1, 1>, field<2, 2, access::rw, 3>, field<4, 1>, field<5, 3>,
			  field<8, 8, access::rw, 0x1a>, field<16, 1, access::ro>, field<17, 2>, field<20, 4>,
			  field<24, 1>, field<25, 1>, field<31, 1, access::ro, 1>>;
using status = mmio::reg<unsigned, field<0, 1, access::ro, 1>, field<1, 1, access::ro>, field<2, 1>, field<3, 1>,
			 field<4, 1>, field<8, 5, access::ro>, field<16, 6, access::ro>, field<24, 2>, field<28, 3>>;
using timing = mmio::reg<unsigned, field<0, 12, access::rw, 104>, field<12, 4>, field<16, 3>, field<19, 3>,
			 field<22, 2>, field<24, 4, access::rw, 8>, field<30, 1>>;

void uart_reset(volatile unsigned* base)
{
	base[0] = control::reset;
	base[1] = status::reset;
	base[2] = timing::reset;
}

void uart_configure(volatile unsigned* base, unsigned wanted) { base[0] = control::merge(base[0], wanted); }

unsigned uart_status(const volatile unsigned* base) { return base[1] & status::used; }

// The 64-bit integers are `long`, as on Linux, so that they and `size_t` choose the same overloads.
#ifndef __DEFINED_int64_t
#define __DEFINED_int64_t
#define __DEFINED_uint64_t
typedef long int64_t;
typedef unsigned long uint64_t;
#endif

#include_next <bits/alltypes.h>

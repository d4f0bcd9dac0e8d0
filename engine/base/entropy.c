#include "engine/base/entropy.h"

#include "engine/base/clock.h"
#include "engine/os/program.h"

uint64_t entropy_seed(void)
{
    uint64_t seed;
    if (entropy_fill(&seed, sizeof seed, NULL))
        return seed;
    return ((uint64_t)clock_wall_ms() << 20) ^ (uint64_t)clock_now_us() ^
           ((uint64_t)program_id() << 44);
}

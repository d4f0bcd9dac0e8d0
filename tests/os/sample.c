/* A shared library to load. */
#include "fiveline/plugin.h"

FIVELINE_EXPORT int sample_double(int number);

int sample_double(int number)
{
    return 2 * number;
}

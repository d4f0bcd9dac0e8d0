#include "engine/host/catalog/stamp.h"

#include "engine/os/file.h"
#include "engine/rules/random.h"

static uint64_t mix(uint64_t stamp, uint64_t value)
{
    return random_next(&(Random){stamp ^ value});
}

uint64_t file_stamp(const char *path)
{
    FileInfo info;
    if (!file_info(path, &info))
        return 0;
    uint64_t stamp = mix(mix(0, info.size), (uint64_t)info.modified_ns);
    for (const char *c = path; *c; c++)
        stamp = mix(stamp, (unsigned char)*c);
    return stamp;
}

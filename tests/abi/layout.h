/* Measures whichever plugin header was included before it. */
#ifndef TESTS_ABI_LAYOUT_H
#define TESTS_ABI_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    size_t value; /* an offset or a constant */
    size_t size;
    bool may_grow;
} Fact;

/* Those without a struct_size are used in arrays, and so must keep their size. */
#define STRUCT(type)                                                                               \
    {                                                                                              \
#type, 0, sizeof(type), sizeof(type)> sizeof(FivelineStone)                                \
    }
#define MEMBER(type, member)                                                                       \
    {                                                                                              \
#type "." #member, offsetof(type, member), sizeof((type){0}.member), false                 \
    }
#define VALUE(name)                                                                                \
    {                                                                                              \
#name, name, 0, false                                                                      \
    }

extern const Fact FROZEN_FACTS[];
extern const char *const FROZEN_EXTENSIONS[2];

#endif

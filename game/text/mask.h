#ifndef GAME_TEXT_MASK_H
#define GAME_TEXT_MASK_H

#include <stdint.h>

/* A rectangle of pixels, with a byte for how much of each is covered. */
typedef struct {
    int x, y, width, height;
    const uint8_t *coverage;
} Mask;

#endif

/* Finds where one frame differs from the last, from a hash of what each tile of it shows. */
#ifndef GAME_SDL_DAMAGE_H
#define GAME_SDL_DAMAGE_H

#include <SDL.h>

enum { DAMAGE_TILES = 48 };

/* Zero has everything changed. */
typedef struct {
    uint64_t shown[DAMAGE_TILES][DAMAGE_TILES], coming[DAMAGE_TILES][DAMAGE_TILES];
    int count;
    /* None overlaps another. A row of tiles can start one at every second tile. */
    SDL_Rect parts[DAMAGE_TILES * DAMAGE_TILES / 2];
} Damage;

/* Call for each thing in the coming frame, back to front. `bounds` lies inside `frame`. */
void damage_add(Damage *damage, SDL_Rect frame, SDL_Rect bounds, uint64_t hash);
/* Fills in the parts, and takes the frame as shown. */
void damage_finish(Damage *damage, SDL_Rect frame);

#endif

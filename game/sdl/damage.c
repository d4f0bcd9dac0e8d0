#include "game/sdl/damage.h"

#include <string.h>

static SDL_Point tile_size(SDL_Rect frame)
{
    return (SDL_Point){frame.w / DAMAGE_TILES + 1, frame.h / DAMAGE_TILES + 1};
}

void damage_add(Damage *damage, SDL_Rect frame, SDL_Rect bounds, uint64_t hash)
{
    SDL_Point tile = tile_size(frame);
    for (int y = bounds.y / tile.y; y <= (bounds.y + bounds.h - 1) / tile.y; y++) {
        for (int x = bounds.x / tile.x; x <= (bounds.x + bounds.w - 1) / tile.x; x++)
            damage->coming[y][x] = damage->coming[y][x] * 31 + hash;
    }
}

/* It lengthens the part above it, if that is just as wide. */
static void add_run(Damage *damage, SDL_Rect run)
{
    for (int i = 0; i < damage->count; i++) {
        SDL_Rect *part = &damage->parts[i];
        if (part->x == run.x && part->w == run.w && part->y + part->h == run.y) {
            part->h += run.h;
            return;
        }
    }
    damage->parts[damage->count++] = run;
}

void damage_finish(Damage *damage, SDL_Rect frame)
{
    SDL_Point tile = tile_size(frame);
    damage->count = 0;
    for (int y = 0; y < DAMAGE_TILES; y++) {
        for (int from = 0, to = 0; from < DAMAGE_TILES; from = ++to) {
            while (to < DAMAGE_TILES && damage->coming[y][to] != damage->shown[y][to])
                to++;
            SDL_Rect run = {from * tile.x, y * tile.y, (to - from) * tile.x, tile.y};
            SDL_Rect inside;
            if (SDL_IntersectRect(&run, &frame, &inside))
                add_run(damage, inside);
        }
    }
    memcpy(damage->shown, damage->coming, sizeof damage->shown);
    memset(damage->coming, 0, sizeof damage->coming);
}

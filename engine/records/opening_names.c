#include "engine/records/opening_names.h"

#include "engine/base/i18n.h"

#include <stddef.h>

enum { OPENINGS_OF_A_KIND = 13, OPENING_MOVES = 3 };

static const struct {
    Point second;
    RenjuOpening openings[OPENINGS_OF_A_KIND];
} KINDS[] = {
    {{0, -1},
     {/* Translators: this and the next 25 are the Japanese names of Renju's openings. */
      {"D1", N_("Kansei"), {0, -2}},
      {"D2", N_("Keigetsu"), {1, -2}},
      {"D3", N_("Sosei"), {2, -2}},
      {"D4", N_("Kagetsu"), {1, -1}},
      {"D5", N_("Zangetsu"), {2, -1}},
      {"D6", N_("Ugetsu"), {1, 0}},
      {"D7", N_("Kinsei"), {2, 0}},
      {"D8", N_("Shogetsu"), {0, 1}},
      {"D9", N_("Kyugetsu"), {1, 1}},
      {"D10", N_("Shingetsu"), {2, 1}},
      {"D11", N_("Zuisei"), {0, 2}},
      {"D12", N_("Sangetsu"), {1, 2}},
      {"D13", N_("Yusei"), {2, 2}}}},
    {{1, -1},
     {{"I1", N_("Chosei"), {2, -2}},
      {"I2", N_("Kyogetsu"), {2, -1}},
      {"I3", N_("Kosei"), {2, 0}},
      {"I4", N_("Suigetsu"), {2, 1}},
      {"I5", N_("Ryusei"), {2, 2}},
      {"I6", N_("Ungetsu"), {1, 0}},
      {"I7", N_("Hogetsu"), {1, 1}},
      {"I8", N_("Rangetsu"), {1, 2}},
      {"I9", N_("Gingetsu"), {0, 1}},
      {"I10", N_("Myojo"), {0, 2}},
      {"I11", N_("Shagetsu"), {-1, 1}},
      {"I12", N_("Meigetsu"), {-1, 2}},
      {"I13", N_("Suisei"), {-2, 2}}}},
};

static Point from_center(const Game *game, int move, int symmetry)
{
    Point point = point_turned(game->moves[move], game->terms.size, symmetry);
    Point center = board_center(&game->board);
    return (Point){point.x - center.x, point.y - center.y};
}

const RenjuOpening *renju_opening_of(const Game *game)
{
    if (game->count < OPENING_MOVES || game->terms.size % 2 == 0 || game_has_set_up(game) ||
        !point_equal(game->moves[0], board_center(&game->board)))
        return NULL;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        for (size_t kind = 0; kind < sizeof KINDS / sizeof *KINDS; kind++) {
            if (!point_equal(from_center(game, 1, symmetry), KINDS[kind].second))
                continue;
            for (int i = 0; i < OPENINGS_OF_A_KIND; i++)
                if (point_equal(from_center(game, 2, symmetry), KINDS[kind].openings[i].third))
                    return &KINDS[kind].openings[i];
        }
    }
    return NULL;
}

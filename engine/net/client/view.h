/* A view as the bot needs it, from any server of the API. */
#ifndef ENGINE_NET_CLIENT_VIEW_H
#define ENGINE_NET_CLIENT_VIEW_H

#include "engine/net/api.h"
#include "engine/rules/game.h"

bool view_read_terms(const json_t *view, Terms *terms, Problem *problem);
/* Of a view in which it is the viewer's turn. With no history, the board is the game's set-up. */
bool view_read_game(const json_t *view, Game *game, Problem *problem);
/* What the viewer's clock shows, or -1. */
int view_time_left_ms(const json_t *view);
/* The server's own entry of legalActions, unchanged, if it lists the point. To be freed. */
char *view_act_body(const json_t *view, Event event);

#endif

/* What a bundled AI is asked, in the terms of engine/rules. */
#ifndef PLUGINS_AI_COMMON_REQUEST_H
#define PLUGINS_AI_COMMON_REQUEST_H

#include "engine/rules/board.h"

#include <fiveline/plugin.h>
#include <string.h>

/* A rule's bit in the plugin interface is 1 << Rule. */
enum { ALL_RULES = (1 << RULE_COUNT) - 1 };

static inline Board request_board(const FivelineRequest *request)
{
    Board board = {.size = request->size, .rule = (Rule)__builtin_ctz(request->rule)};
    memcpy(board.cells, request->cells, (size_t)request->size * (size_t)request->size);
    return board;
}

#endif

#include "engine/net/server/database_row.h"

#include "engine/rules/notation.h"

#include <glib.h>
#include <string.h>

enum {
    HOLDER_LAST_ACT,
    HOLDER_PRESENCE,
    HOLDER_REMATCH,
    HOLDER_WANTS_DRAW,
    HOLDER_WINS,
    HOLDER_NAME,
    HOLDER_COLUMNS
};

/* As in ROW_SELECTION. A column's parameter is one more. */
enum {
    COLUMN_REVISION,
    COLUMN_NUMBER,
    COLUMN_STARTED,
    COLUMN_DRAWS,
    COLUMN_OPENER,
    COLUMN_ENDED,
    COLUMN_EVENTS,
    COLUMN_BLACK_THREAT_PLY,
    COLUMN_WHITE_THREAT_PLY,
    COLUMN_HOLDERS,
    COLUMN_STEP_BEGAN = COLUMN_HOLDERS + TICKET_COUNT * HOLDER_COLUMNS,
    COLUMN_DEADLINE,
    COLUMN_NAME,
    COLUMN_OPPONENT,
    COLUMN_CREATOR,
    COLUMN_AWAITS_PLAYERS,
    COLUMN_RULE,
    COLUMN_SIZE,
    COLUMN_OPENING,
    COLUMN_CLOCK,
    COLUMN_ID,
};

static void bind_number(sqlite3_stmt *statement, int column, int64_t number)
{
    sqlite3_bind_int64(statement, column + 1, number);
}

/* Takes over the text. */
static void bind_text(sqlite3_stmt *statement, int column, char *text)
{
    sqlite3_bind_text(statement, column + 1, text, -1, g_free);
}

void row_bind_state(sqlite3_stmt *statement, const HostedMatch *match, const char *events)
{
    bind_number(statement, COLUMN_REVISION, match->revision);
    bind_number(statement, COLUMN_NUMBER, match->number);
    bind_number(statement, COLUMN_STARTED, match->started_ms);
    bind_number(statement, COLUMN_DRAWS, match->earlier.draws);
    bind_number(statement, COLUMN_OPENER, match->game.opener + 1);
    bind_number(statement, COLUMN_ENDED, hosted_match_is_over(match));
    sqlite3_bind_text(statement, COLUMN_EVENTS + 1, events, -1, SQLITE_STATIC);
    bind_number(statement, COLUMN_BLACK_THREAT_PLY, match->threat_plies[STONE_BLACK]);
    bind_number(statement, COLUMN_WHITE_THREAT_PLY, match->threat_plies[STONE_WHITE]);
    for (int seat = 0; seat < TICKET_COUNT; seat++) {
        int first = COLUMN_HOLDERS + seat * HOLDER_COLUMNS;
        bind_number(statement, first + HOLDER_LAST_ACT, match->holders[seat].last_act);
        bind_number(statement, first + HOLDER_PRESENCE, match->holders[seat].presence);
        bind_number(statement, first + HOLDER_REMATCH, match->holders[seat].rematch);
        bind_number(statement, first + HOLDER_WANTS_DRAW, match->holders[seat].wants_draw);
        bind_number(statement, first + HOLDER_WINS, match->earlier.wins[seat]);
        bind_text(statement, first + HOLDER_NAME, g_strdup(match->holders[seat].name));
    }
    bind_number(statement, COLUMN_STEP_BEGAN, match->step_began_ms);
    int64_t deadline = hosted_match_deadline(match);
    if (deadline != NO_DEADLINE)
        bind_number(statement, COLUMN_DEADLINE, deadline);
}

void row_bind_fixed(sqlite3_stmt *statement, const HostedMatch *match)
{
    Terms terms = match->game.terms;
    bind_text(statement, COLUMN_NAME, g_strdup(match->name));
    bind_text(statement, COLUMN_OPPONENT, g_strdup(match->opponent));
    bind_text(statement, COLUMN_CREATOR, g_strdup(match->creator));
    bind_number(statement, COLUMN_AWAITS_PLAYERS, match->awaits_players);
    bind_text(statement, COLUMN_RULE, g_strdup(rule_id(terms.rule)));
    bind_number(statement, COLUMN_SIZE, terms.size);
    bind_text(statement, COLUMN_OPENING, g_strdup(opening_id(terms.opening)));
    bind_text(statement, COLUMN_CLOCK, g_strdup(clock_text(terms.clock).text));
}

static const char *column_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

static bool read_text(sqlite3_stmt *row, int column, char *text, size_t capacity)
{
    return g_strlcpy(text, column_text(row, column), capacity) < capacity;
}

static bool read_below(sqlite3_stmt *row, int column, int limit, int *number)
{
    *number = sqlite3_column_int(row, column);
    return *number >= 0 && *number < limit;
}

static bool start_game(sqlite3_stmt *row, Game *game)
{
    Terms terms = terms_plain(sqlite3_column_int(row, COLUMN_SIZE));
    int opener = sqlite3_column_int(row, COLUMN_OPENER);
    if (!rule_parse(column_text(row, COLUMN_RULE), &terms.rule) ||
        !opening_parse(column_text(row, COLUMN_OPENING), &terms.opening) ||
        !clock_parse(column_text(row, COLUMN_CLOCK), &terms.clock) || !terms_are_valid(terms) ||
        (opener != 1 && opener != 2))
        return false;
    game_start(game, terms, opener == 1 ? SEAT_ONE : SEAT_TWO);
    return true;
}

static bool replay(const char *text, Game *game)
{
    while (*text) {
        Event event;
        size_t length = event_parse(text, game->terms.size, &event);
        if (length == 0 || game_apply(game, event) != MOVE_OK)
            return false;
        text += length + (text[length] == ' ');
    }
    return true;
}

static bool read_holder(sqlite3_stmt *row, int seat, HostedMatch *match)
{
    TicketHolder *holder = &match->holders[seat];
    int first = COLUMN_HOLDERS + seat * HOLDER_COLUMNS;
    int last_act, presence, rematch;
    if (!read_below(row, first + HOLDER_LAST_ACT, ACT_COUNT, &last_act) ||
        !read_below(row, first + HOLDER_PRESENCE, PRESENCE_COUNT, &presence) ||
        !read_below(row, first + HOLDER_REMATCH, REMATCH_COUNT, &rematch))
        return false;
    holder->last_act = (ActResult)last_act;
    holder->presence = (Presence)presence;
    holder->rematch = (Rematch)rematch;
    holder->wants_draw = sqlite3_column_int(row, first + HOLDER_WANTS_DRAW);
    return read_below(row, first + HOLDER_WINS, match->number, &match->earlier.wins[seat]) &&
           read_text(row, first + HOLDER_NAME, holder->name, sizeof holder->name);
}

bool row_read(sqlite3_stmt *row, HostedMatch *match)
{
    match->id = sqlite3_column_int64(row, COLUMN_ID);
    match->revision = sqlite3_column_int64(row, COLUMN_REVISION);
    match->number = sqlite3_column_int(row, COLUMN_NUMBER);
    match->step_began_ms = sqlite3_column_int64(row, COLUMN_STEP_BEGAN);
    match->started_ms = sqlite3_column_int64(row, COLUMN_STARTED);
    match->awaits_players = sqlite3_column_int(row, COLUMN_AWAITS_PLAYERS);
    Game *game = &match->game;
    int *plies = match->threat_plies;
    return read_text(row, COLUMN_NAME, match->name, sizeof match->name) &&
           !match->name[strspn(match->name, "0123456789abcdef")] &&
           read_text(row, COLUMN_OPPONENT, match->opponent, sizeof match->opponent) &&
           match->step_began_ms >= 0 && match->step_began_ms <= UPTIME_MAX_MS &&
           read_text(row, COLUMN_CREATOR, match->creator, sizeof match->creator) &&
           read_below(row, COLUMN_DRAWS, match->number, &match->earlier.draws) &&
           start_game(row, game) && replay(column_text(row, COLUMN_EVENTS), game) &&
           sqlite3_column_int(row, COLUMN_ENDED) == hosted_match_is_over(match) &&
           read_below(row, COLUMN_BLACK_THREAT_PLY, game->count + 1, &plies[STONE_BLACK]) &&
           read_below(row, COLUMN_WHITE_THREAT_PLY, game->count + 1, &plies[STONE_WHITE]) &&
           read_holder(row, SEAT_ONE, match) && read_holder(row, SEAT_TWO, match);
}

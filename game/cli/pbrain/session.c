/* The AI thinks on a second thread, so that END is heard in the middle of a move. */
#include "game/cli/pbrain/session.h"

#include "engine/base/clock.h"
#include "engine/base/text.h"
#include "engine/base/thread.h"
#include "engine/gomocup/brain.h"
#include "engine/gomocup/lines.h"
#include "engine/host/run/player.h"
#include "engine/os/child.h"
#include "engine/rules/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A move that is under way at END gets this long, since a script may send both at once.
     * Piskvork kills the engine after 700 ms. */
    END_GRACE_MS = 300,
    END_POLL_MS = 2,
    OWN_MEMORY = 16 << 20, /* of max_memory, for all but the AI */
};

typedef struct {
    Channel *channel;
    LineReader lines;
    Brain brain;
    Problem about;
    Player *player;
    Random random;
    /* The thinker has these to itself until it is joined. */
    Thread *thinker;
    BrainPosition position;
    int64_t asked_ms;
    bool moved;
    Point move;
    atomic_bool stop;
    atomic_bool answered;
} Session;

static void send_line(Session *session, const char *text)
{
    char line[sizeof(Problem) + 1];
    text_copy_clean(line, sizeof line - 1, text);
    size_t length = strlen(line);
    line[length] = '\n';
    channel_write(session->channel, line, length + 1, -1);
}

static void send_error(Session *session, Problem *problem)
{
    problem_set(problem, "ERROR %s", problem->text);
    send_line(session, problem->text);
}

static bool choose_move(Session *session, Fault *fault)
{
    const BrainPosition *position = &session->position;
    if (!player_start(session->player, &session->stop, fault))
        return false;
    int64_t left_ms = position->turn_time_ms - (clock_now_ms() - session->asked_ms);
    const Turn turn = {.round = position->order_known ? &position->round : NULL,
                       .board = &position->board,
                       .to_move = position->to_move,
                       .turn_time_ms = left_ms > 0 ? (uint32_t)left_ms : 1,
                       .match_time_ms = position->match_time_ms,
                       .seed = random_next(&session->random),
                       .stop = &session->stop};
    return player_move(session->player, &turn, &session->move, fault);
}

static void think(void *context)
{
    Session *session = context;
    Fault fault;
    session->moved = choose_move(session, &fault);
    if (session->moved) {
        char line[32];
        snprintf(line, sizeof line, "%d,%d", session->move.x, session->move.y);
        send_line(session, line);
    } else if (fault.kind != FAULT_STOPPED) {
        send_error(session, &fault.problem);
    }
    atomic_store(&session->answered, true);
}

static void finish_thinking(Session *session)
{
    if (!session->thinker)
        return;
    thread_join(session->thinker);
    session->thinker = NULL;
    if (session->moved)
        brain_moved(&session->brain, session->move);
}

static void limit_memory(const Session *session)
{
    int64_t limit = session->brain.max_memory;
    int64_t share = limit > 2 * (int64_t)OWN_MEMORY ? limit - OWN_MEMORY : limit / 2;
    bool tight = limit > 0 && share < PLAYER_DEFAULT_MEMORY;
    player_set_memory(session->player, tight ? (uint64_t)share : PLAYER_DEFAULT_MEMORY);
}

static void start_thinking(Session *session)
{
    Problem problem;
    session->asked_ms = clock_now_ms();
    limit_memory(session);
    brain_position(&session->brain, &session->position);
    atomic_store(&session->answered, false);
    session->thinker = thread_start(think, session, &problem);
    if (!session->thinker)
        send_error(session, &problem);
}

static void start_game(Session *session, const char *reply)
{
    Fault fault;
    limit_memory(session);
    if (player_start(session->player, NULL, &fault))
        send_line(session, reply);
    else
        send_error(session, &fault.problem);
}

static void cut_thinking_short(Session *session)
{
    int64_t until = clock_now_ms() + END_GRACE_MS;
    while (session->thinker && !atomic_load(&session->answered) && clock_now_ms() < until)
        clock_sleep_ms(END_POLL_MS);
    atomic_store(&session->stop, true);
}

/* False after END. */
static bool obey(Session *session, const char *line)
{
    if (!lines_after_word(line, "END") && !lines_after_word(line, "INFO"))
        finish_thinking(session);
    Problem reply;
    BrainAction action = brain_hear(&session->brain, line, &reply);
    if (action == BRAIN_REPLY)
        send_line(session, reply.text);
    else if (action == BRAIN_START)
        start_game(session, reply.text);
    else if (action == BRAIN_THINK)
        start_thinking(session);
    else if (action == BRAIN_END)
        cut_thinking_short(session);
    return action != BRAIN_END;
}

static void converse(Session *session)
{
    LineReader *lines = &session->lines;
    for (bool open = true; open;) {
        open = channel_read(session->channel, lines->input, sizeof lines->input, &lines->size,
                            -1) == CHANNEL_OK;
        /* The last line may lack its end. */
        if (!open) {
            lines->input[0] = '\n';
            lines->size = 1;
        }
        while (lines_next(lines))
            if (!obey(session, lines->line))
                return;
    }
}

static void write_about(const AiEntry *ai, Problem *about)
{
    char name[ENTRY_NAME_SIZE];
    text_copy(name, sizeof name, ai->name);
    for (char *quote = strchr(name, '"'); quote; quote = strchr(quote, '"'))
        *quote = '\'';
    problem_set(about, "name=\"Fiveline %s\", version=\"%s\"", name, FIVELINE_VERSION);
}

bool session_run(const AiEntry *ai, uint64_t seed, Problem *problem)
{
    Session session = {.random = {seed}, .channel = channel_to_stdio(problem)};
    if (!session.channel)
        return false;
    session.player = player_open(ai);
    if (session.player) {
        write_about(ai, &session.about);
        brain_init(&session.brain, session.about.text, ai->sizes);
        converse(&session);
        finish_thinking(&session);
    }
    bool ran = session.player || FAIL(problem, "out of memory");
    player_close(session.player);
    channel_free(session.channel);
    return ran;
}

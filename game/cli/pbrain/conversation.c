/* The AI thinks on a second thread, so that END and YXSTOP are heard in the middle of a move. */
#include "game/cli/pbrain/conversation.h"

#include "engine/base/text.h"
#include "engine/gomocup/brain.h"
#include "engine/gomocup/lines.h"
#include "engine/host/run/player.h"
#include "engine/os/child.h"
#include "engine/rules/random.h"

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
    Player *player;
    Random random;
    /* Until it is joined, the thinker has these and the brain's board to itself. */
    GThread *thinker;
    BrainTask task;
    int64_t due_us;
    atomic_bool stop;
    atomic_bool ending;
    atomic_bool answered;
} Conversation;

static void send_line(Conversation *conversation, const char *prefix, const char *text)
{
    g_autofree char *clean = text_clean(text);
    g_autofree char *line = g_strconcat(prefix, clean, "\n", NULL);
    channel_write(conversation->channel, line, strlen(line), -1);
}

static bool take_step(Conversation *conversation, const atomic_bool *stop, Fault *fault)
{
    Game *game = &conversation->task.game;
    Step step = game_step(game);
    /* A choice of colour may be followed by two stones. */
    int parts = step.kind == STEP_CHOOSE ? 3 : step.left;
    int64_t left_ms = stop ? (conversation->due_us - g_get_monotonic_time()) / 1000 : 0;
    const Turn turn = {.game = game,
                       .turn_time_ms = (uint32_t)MAX(1, left_ms / MAX(1, parts)),
                       .match_time_ms = conversation->task.match_time_ms,
                       .seed = random_next(&conversation->random),
                       .stop = stop};
    /* The protocol has no pass, so ordinary play asks for a stone whatever happens. */
    Decision decision = {.event.kind = EVENT_PLACE};
    if (step.in_opening ? !player_act(conversation->player, &turn, &decision, fault)
                        : !player_move(conversation->player, &turn, &decision.event.point, fault))
        return false;
    if (decision.by_host)
        send_line(conversation, "MESSAGE ", "the host decided this step of the opening");
    game_apply(game, decision.event);
    return true;
}

static bool take_turn(Conversation *conversation, Fault *fault)
{
    const Game *game = &conversation->task.game;
    Seat seat = game_step(game).seat;
    do {
        bool taken = player_start(conversation->player, &conversation->stop, fault) &&
                     take_step(conversation, &conversation->stop, fault);
        /* YXSTOP wants a move, even from an AI that had none yet. */
        if (!taken && (fault->kind != FAULT_STOPPED || atomic_load(&conversation->ending) ||
                       !take_step(conversation, NULL, fault)))
            return false;
    } while (game->result == RESULT_PLAYING && game_step(game).seat == seat);
    return true;
}

static void *think(void *context)
{
    Conversation *conversation = context;
    Fault fault;
    g_autoptr(GString) answer = g_string_new(NULL);
    if (take_turn(conversation, &fault)) {
        brain_answer(&conversation->brain.board, &conversation->task.game, answer);
        send_line(conversation, "", answer->str);
    } else if (fault.kind != FAULT_STOPPED) {
        send_line(conversation, "ERROR ", fault.problem.text);
    }
    atomic_store(&conversation->answered, true);
    return NULL;
}

static void finish_thinking(Conversation *conversation)
{
    if (conversation->thinker)
        g_thread_join(conversation->thinker);
    conversation->thinker = NULL;
}

static void limit_memory(const Conversation *conversation)
{
    int64_t limit = conversation->brain.limits.max_memory;
    int64_t share = limit > 2 * (int64_t)OWN_MEMORY ? limit - OWN_MEMORY : limit / 2;
    bool tight = limit > 0 && share < PLAYER_DEFAULT_MEMORY;
    player_set_memory(conversation->player, tight ? (uint64_t)share : PLAYER_DEFAULT_MEMORY);
}

static void start_thinking(Conversation *conversation)
{
    conversation->due_us = g_get_monotonic_time() + (int64_t)conversation->task.turn_time_ms * 1000;
    limit_memory(conversation);
    atomic_store(&conversation->stop, false);
    atomic_store(&conversation->answered, false);
    conversation->thinker = g_thread_new("thinker", think, conversation);
}

static void start_game(Conversation *conversation, const char *reply)
{
    Fault fault;
    limit_memory(conversation);
    if (player_start(conversation->player, NULL, &fault))
        send_line(conversation, "", reply);
    else
        send_line(conversation, "ERROR ", fault.problem.text);
}

static void forget(Conversation *conversation)
{
    Player *fresh = player_open(player_entry(conversation->player));
    player_close(conversation->player);
    conversation->player = fresh;
}

static void cut_thinking_short(Conversation *conversation)
{
    int64_t until = g_get_monotonic_time() + END_GRACE_MS * G_TIME_SPAN_MILLISECOND;
    while (conversation->thinker && !atomic_load(&conversation->answered) &&
           g_get_monotonic_time() < until)
        g_usleep(END_POLL_MS * G_TIME_SPAN_MILLISECOND);
    atomic_store(&conversation->ending, true);
    atomic_store(&conversation->stop, true);
}

/* False after END. */
static bool obey(Conversation *conversation, const char *line)
{
    if (lines_after_word(line, "YXSTOP"))
        atomic_store(&conversation->stop, true);
    else if (!lines_after_word(line, "END") && !lines_after_word(line, "INFO"))
        finish_thinking(conversation);
    g_autoptr(GString) reply = g_string_new(NULL);
    BrainAction action = brain_hear(&conversation->brain, line, reply, &conversation->task);
    if (action == BRAIN_REPLY)
        send_line(conversation, "", reply->str);
    else if (action == BRAIN_START)
        start_game(conversation, reply->str);
    else if (action == BRAIN_THINK)
        start_thinking(conversation);
    else if (action == BRAIN_FORGET)
        forget(conversation);
    else if (action == BRAIN_END)
        cut_thinking_short(conversation);
    return action != BRAIN_END;
}

static void converse(Conversation *conversation)
{
    LineReader *lines = &conversation->lines;
    for (bool open = true; open;) {
        open = channel_read(conversation->channel, lines->input, sizeof lines->input, &lines->size,
                            -1) == CHANNEL_OK;
        /* The last line may lack its end. */
        if (!open) {
            lines->input[0] = '\n';
            lines->size = 1;
        }
        while (lines_next(lines))
            if (!obey(conversation, lines->line))
                return;
    }
}

bool conversation_run(const AiEntry *ai, uint64_t seed, Problem *problem)
{
    Conversation conversation = {.random = {seed}, .channel = channel_to_stdio(problem)};
    if (!conversation.channel)
        return false;
    g_autofree char *name = g_strdelimit(g_strdup(ai->name), "\"", '\'');
    g_autofree char *about =
        g_strdup_printf("name=\"Fiveline %s\", version=\"%s\"", name, FIVELINE_VERSION);
    conversation.player = player_open(ai);
    brain_init(&conversation.brain, about, ai->sizes);
    converse(&conversation);
    finish_thinking(&conversation);
    player_close(conversation.player);
    channel_free(conversation.channel);
    return true;
}

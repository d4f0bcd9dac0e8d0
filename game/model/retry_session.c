#include "game/model/retry_session.h"

#include "engine/review/coach_words.h"
#include "engine/review/words.h"
#include "game/model/play.h"
#include "game/model/play_words.h"
#include "game/model/practice_session.h"

/* A verdict stays in sight through the reply and one more move each. */
enum { VERDICT_MOVES = 3 };

static bool is_on_board(const Retry *retry, const Game *game)
{
    return retry->judged > 0 && game->count >= retry->judged &&
           point_equal(game->moves[retry->judged - 1], retry->attempt.move);
}

/* After a four that only delays, the next move is the real answer. */
static bool is_due(const Retry *retry, const Game *game)
{
    return game->count == retry->moment.move - 1 || game->count < retry->judged ||
           (game->count == retry->judged + 1 && retry->attempt.verdict == ATTEMPT_DELAYS);
}

static void submit(App *app, Event event)
{
    Retry *retry = app_session(app)->state;
    const Game *game = app_game(app);
    bool due = is_due(retry, game) && event_is_move(event.kind);
    play_apply_event(app, event);
    if (!due || game->result != RESULT_PLAYING)
        return;
    retry->judged = game->count;
    retry->attempt = (Attempt){.move = game->moves[game->count - 1]};
    retry->request = app->play.position;
    app_emit(app, (Effect){.kind = EFFECT_JUDGE_ATTEMPT});
}

/* A move that loses is answered as the verdict says, even by an opponent who would not see it. */
static bool vet_answer(const App *app, Event *answer)
{
    const Retry *retry = app_session(app)->state;
    const Game *game = app_game(app);
    if (game->count != retry->judged || !is_on_board(retry, game))
        return true;
    if (retry->attempt.verdict == ATTEMPT_LOSES)
        *answer = game_event_at(game, retry->attempt.reason.start);
    return retry->request == 0;
}

static void describe_verdict(const Retry *retry, const Game *game, PlayWords *words)
{
    const Attempt *attempt = &retry->attempt;
    if (retry->request)
        words->instruction =
            sentence(_("Judging %s…"), move_name(attempt->move, game->terms.size).text);
    if (attempt->verdict == ATTEMPT_UNJUDGED)
        return;
    g_autofree char *text = attempt_words(attempt, &retry->moment, game->terms.size);
    words->instruction = sentence("%s", text);
    words->instruction_title = attempt_title(attempt);
    if (attempt_has_failed(attempt))
        play_words_add_choice(words, _("Try again"), ACT(ACTION_RESTART));
}

static void describe(const App *app, PlayWords *words)
{
    const Retry *retry = app_session(app)->state;
    const Game *game = app_game(app);
    practice_describe(app, words);
    if (game->result != RESULT_PLAYING)
        return;
    if (game->count == retry->moment.move - 1) {
        words->instruction_title = moment_title(&retry->moment);
        words->instruction = sentence(_("You played %s here. Find a better move."),
                                      move_name(retry->moment.played, game->terms.size).text);
    } else if (is_on_board(retry, game) && game->count <= retry->judged + VERDICT_MOVES) {
        describe_verdict(retry, game, words);
    }
}

static const SessionKind RETRY = {.policy = PRACTICE_POLICY,
                                  .ai_screen = SCREEN_LEVELS,
                                  .submit = submit,
                                  .vet_answer = vet_answer,
                                  .left = practice_left,
                                  .describe = describe};

void retry_session_begin(App *app, const Game *start, const Moment *moment, const char *opponent)
{
    Retry *retry = g_new0(Retry, 1);
    retry->moment = *moment;
    practice_begin(app, &RETRY, start, moment->color, opponent)->state = retry;
}

const Retry *retry_session_waiting(const App *app)
{
    const Session *session = app_session(app);
    const Retry *retry = session->kind == &RETRY ? session->state : NULL;
    return retry && retry->request && is_on_board(retry, app_game(app)) ? retry : NULL;
}

void retry_session_receive(App *app, unsigned request, const Attempt *attempt)
{
    Retry *retry = app_session(app)->state;
    if (!retry_session_waiting(app) || retry->request != request)
        return;
    retry->request = 0;
    if (attempt)
        retry->attempt = *attempt;
}

#include "game/model/play.h"

#include "game/model/levels.h"
#include "game/model/rating.h"
#include "game/model/saving.h"

/* A kill gives back at most this much of the time spent on a step. */
enum { CLOCK_SAVE_MS = 5000 };

bool play_accepts_step(const App *app)
{
    return app_shows_session(app) && session_awaits(app_session(app), CONTROLLER_PERSON);
}

bool play_accepts_point(const App *app)
{
    StepKind step = game_step(app_game(app)).kind;
    return play_accepts_step(app) && step != STEP_CHOOSE && step != STEP_DECLARE;
}

const AiEntry *play_acting_ai(const App *app)
{
    const Session *session = app_session(app);
    if (!session_awaits(session, CONTROLLER_AI))
        return NULL;
    return level_ai_of(app, session_ai(session, game_step(app_game(app)).seat));
}

/* It starts with the first step, so a board that is only looked at is never lost on time. An AI is
 * charged for thinking, and not for the pause before its stone. */
bool play_clock_runs(const App *app)
{
    const Session *session = app_session(app);
    const Game *game = &session->match.round;
    if (session->kind->policy.remote_clock)
        return session->clock_runs;
    return clock_is_on(game->terms.clock) && game->event_count > session->given_events &&
           !session->paused && app_shows_session(app) &&
           (session_awaits(session, CONTROLLER_PERSON) || app->play.ai == AI_THINKING);
}

static void save_session(App *app)
{
    app->play.saved_turn_ms = app_session(app)->match.turn_ms;
    if (app_session(app)->kind->policy.resumed)
        save_match(app);
}

void play_changed(App *app)
{
    PlayPage *page = &app->play;
    if (page->ai == AI_THINKING)
        app_emit(app, (Effect){.kind = EFFECT_STOP_THINKING});
    *page = (PlayPage){.position = page->position + 1,
                       .host_helped_in = {page->host_helped_in[0], page->host_helped_in[1]},
                       .changed_at = app->now,
                       .stone_at = LONG_AGO,
                       .note_at = LONG_AGO,
                       .ended_at = LONG_AGO};
    save_session(app);
}

void play_event_applied(App *app)
{
    const Session *session = app_session(app);
    const Game *game = &session->match.round;
    play_changed(app);
    if (event_has_point(game->events[game->event_count - 1].kind)) {
        app->play.stone_at = app->now;
        app->play.note_at = app->now;
        app_emit(app, (Effect){EFFECT_SOUND, .index = ASSET_STONE_SOUND});
    }
    if (!session_is_over(session))
        return;
    app->play.ended_at = app->now;
    Asset sound = game->result == RESULT_DRAW ? ASSET_DRAW_SOUND : ASSET_WIN_SOUND;
    if (session_has_you(session) && sound == ASSET_WIN_SOUND &&
        session_winner(session) != match_color_of(&session->match, SEAT_ONE))
        sound = ASSET_LOSE_SOUND;
    app_emit(app, (Effect){EFFECT_SOUND, .index = (int)sound});
    save_round(app, session);
    if (session->kind->policy.kept_as == KIND_MATCH && session_has_you(session) && game->count > 0)
        app_emit(app, (Effect){.kind = EFFECT_ANALYSE_ROUND});
    if (session == &app->match_session)
        rating_count_round(app);
}

void play_apply_event(App *app, Event event)
{
    Session *session = app_edit_session(app);
    event.spent_ms = session->match.turn_ms;
    MoveVerdict verdict = match_apply(&session->match, event);
    g_assert(verdict == MOVE_OK);
    session->paused = false;
    play_event_applied(app);
}

static const char *stake(const App *app, bool quitting)
{
    const SessionKind *kind = app_session(app)->kind;
    return kind->stake ? kind->stake(app, quitting) : NULL;
}

bool play_may_leave(App *app, Action action)
{
    const char *cost = stake(app, false);
    if (cost)
        app->dialog =
            (Dialog){DIALOG_LEAVE, _("Leave this round?"), sentence("%s", cost), _("Keep playing"),
                     _("Leave"),   .confirmed = action};
    return !cost;
}

bool play_may_quit(App *app)
{
    const char *cost = stake(app, true);
    if (cost)
        app->dialog = (Dialog){DIALOG_QUIT,
                               _("Quit during this round?"),
                               sentence("%s", cost),
                               _("Keep playing"),
                               _("Quit"),
                               .confirmed = ACT(ACTION_QUIT, .value = QUIT_SAVING)};
    return !cost;
}

static void close_side_session(App *app)
{
    if (app->side_session.kind && app->side_session.kind->close)
        app->side_session.kind->close(app);
    session_free(&app->side_session);
}

void play_leave(App *app)
{
    if (!app->side_session.kind)
        return;
    close_side_session(app);
    session_hold_clock(&app->match_session);
    play_changed(app);
}

Session *play_begin(App *app, const SessionKind *kind, const Match *match)
{
    review_page_close(&app->review, &app->effects);
    app->screen = SCREEN_BOARD;
    app->dialog.kind = DIALOG_NONE;
    close_side_session(app);
    session_init(&app->side_session, kind, match);
    return &app->side_session;
}

void play_receive_answer(App *app, unsigned position, Event event, bool by_host,
                         const Evaluation *evaluation)
{
    PlayPage *page = &app->play;
    if (position != page->position || page->ai != AI_THINKING)
        return;
    page->ai = AI_ANSWERED;
    page->answer = event;
    page->evaluation = evaluation ? *evaluation : (Evaluation){0};
    const Session *session = app_session(app);
    Seat seat = game_step(app_game(app)).seat;
    if (!by_host || page->host_helped_in[seat] == session->match.stamp.id)
        return;
    page->host_helped_in[seat] = session->match.stamp.id;
    const char *name = session_name(session, seat);
    app_inform(app, sentence(_("%s only knows how to move, so Fiveline makes its choices in the "
                               "opening."),
                             name)
                        .text);
}

void play_receive_fault(App *app, unsigned position, const char *text)
{
    if (position != app->play.position || app->play.ai != AI_THINKING)
        return;
    app->play.ai = AI_FAILED;
    if (app->dialog.kind == DIALOG_NONE)
        app->dialog = (Dialog){.kind = DIALOG_FAULT,
                               .title = _("The computer could not move"),
                               .text = sentence(_("%s.\nThe round is kept as it is."), text),
                               .decline_label = _("Pick another level"),
                               .confirm_label = _("Retry"),
                               .declined = ACT(ACTION_SCREEN, app_session(app)->kind->ai_screen),
                               .confirmed = ACT(ACTION_RETRY)};
}

bool play_time_passes(App *app, int64_t elapsed_ms)
{
    if (!play_clock_runs(app))
        return false;
    Session *session = app_edit_session(app);
    Seat seat = game_step(app_game(app)).seat;
    int left = session_time_left_ms(session, seat);
    session->match.turn_ms += (int)MIN(elapsed_ms, left);
    bool out = elapsed_ms >= left && !session->kind->policy.remote_clock;
    if (out)
        play_apply_event(app, (Event){.kind = EVENT_TIME_OUT, .seat = seat});
    return out;
}

static bool vet_answer(const App *app, Event *answer)
{
    const SessionKind *kind = app_session(app)->kind;
    *answer = app->play.answer;
    return !kind->vet_answer || kind->vet_answer(app, answer);
}

static int64_t answer_due(const App *app)
{
    const Session *session = app_session(app);
    Event answer;
    if (app->play.ai != AI_ANSWERED || !app_shows_session(app) || !vet_answer(app, &answer))
        return NEVER;
    if (app->play.stepping)
        return app->play.changed_at;
    return session->paused ? NEVER : app->play.changed_at + session->kind->policy.reply_pause_ms;
}

int64_t play_next_tick(const App *app)
{
    const Session *session = app_session(app);
    if (!play_clock_runs(app) || session->kind->policy.remote_clock)
        return answer_due(app);
    int left = session_time_left_ms(session, game_step(app_game(app)).seat);
    return app->now + MIN(left, app->play.saved_turn_ms + CLOCK_SAVE_MS - session->match.turn_ms);
}

static void play_answer(App *app)
{
    Session *session = app_edit_session(app);
    const Game *game = &session->match.round;
    session->thoughts[game_step(game).seat] =
        (Thought){session->match.stamp.id, game->event_count + 1, app->play.evaluation};
    bool stays_paused = app->play.stepping && session->paused;
    Event answer;
    vet_answer(app, &answer);
    play_apply_event(app, answer);
    session->paused = stays_paused && !session_is_over(session);
}

bool play_tick(App *app)
{
    bool due = answer_due(app) <= app->now;
    if (due)
        play_answer(app);
    return due;
}

void play_settle(App *app)
{
    if (app->play.ai == AI_IDLE && play_acting_ai(app)) {
        app->play.ai = AI_THINKING;
        app_emit(app, (Effect){EFFECT_THINK, .index = (int)app->play.position});
    }
    int unsaved = app_session(app)->match.turn_ms - app->play.saved_turn_ms;
    bool running = play_clock_runs(app) || app->play.ai == AI_ANSWERED;
    if (unsaved >= (running && !app->saving.closing ? CLOCK_SAVE_MS : 1))
        save_session(app);
}

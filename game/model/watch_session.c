#include "game/model/watch_session.h"

#include "game/model/levels.h"
#include "game/model/play.h"
#include "game/model/play_words.h"

static void describe(const App *app, PlayWords *words)
{
    (void)app;
    words->leave_label = _("Stop watching");
}

static const SessionKind WATCH = {.policy = {.scored = true,
                                             .hints = true,
                                             .kept_as = KIND_WATCHED,
                                             .pauses = true,
                                             .shows_thoughts = true,
                                             .reply_pause_ms = 600},
                                  .ai_screen = SCREEN_WATCH,
                                  .describe = describe};

static Terms terms_of(const App *app)
{
    return app->match_session.match.round.terms;
}

void watch_page_enter(App *app)
{
    const char *level = level_suggest(app, terms_of(app));
    for (int seat = SEAT_ONE; level && seat <= SEAT_TWO; seat++) {
        if (!level_find(app, app->watch.ais[seat], terms_of(app)))
            g_strlcpy(app->watch.ais[seat], level_ai_of(app, level)->id, ID_SIZE);
    }
}

static void pick(App *app, Seat seat, const AiEntry *ai)
{
    if (!level_can_play(ai, terms_of(app), NULL))
        return;
    g_strlcpy(app->watch.ais[seat], ai->id, ID_SIZE);
    if (app->side_session.kind == &WATCH) {
        level_seat(app, &app->side_session, seat, ai->id);
        play_changed(app);
    }
}

static void begin(App *app, Action action)
{
    if (!level_find(app, app->watch.ais[SEAT_ONE], terms_of(app)) ||
        !level_find(app, app->watch.ais[SEAT_TWO], terms_of(app)) || !play_may_leave(app, action))
        return;
    Match match;
    match_start(&match, terms_of(app), OPENER_IN_TURN, (Score){{0, 0}, 0}, OPPONENT_HUMAN,
                app_new_stamp(app));
    Session *session = play_begin(app, &WATCH, &match);
    level_seat(app, session, SEAT_ONE, app->watch.ais[SEAT_ONE]);
    level_seat(app, session, SEAT_TWO, app->watch.ais[SEAT_TWO]);
    play_changed(app);
}

static void step(App *app)
{
    Session *session = &app->side_session;
    if (session->kind == &WATCH && app_shows_session(app) && !session_is_over(session))
        session->paused = app->play.stepping = true;
}

void watch_session_apply(App *app, Action action)
{
    if (action.kind == ACTION_WATCH)
        begin(app, action);
    else if (action.kind == ACTION_WATCH_STEP)
        step(app);
    else if (action.index < app->catalog.ai_count)
        pick(app, (Seat)action.value, &app->catalog.ais[action.index]);
}

#include "game/model/practice_session.h"

#include "game/model/levels.h"
#include "game/model/play.h"
#include "game/model/play_words.h"

void practice_describe(const App *app, PlayWords *words)
{
    words->caption = sentence(_("Practice, not scored · Move %d"), app_game(app)->count);
    words->again = sentence("%s", _("Try this position again"));
    words->leave_label = _("End practice");
}

void practice_left(App *app)
{
    review_page_resume(&app->review, &app->effects);
}

Session *practice_begin(App *app, const SessionKind *kind, const Game *start, Stone color,
                        const char *opponent)
{
    Terms terms = start->terms;
    terms.clock = (Clock){0};
    Match match;
    match_start(&match, terms, OPENER_SEAT_ONE, (Score){{0, 0}, 0}, OPPONENT_HUMAN,
                app_new_stamp(app));
    Game *game = &match.round;
    if (game_has_set_up(start))
        game_set_up(game, &start->start, start->first_color);
    for (int i = 0; i < start->event_count; i++)
        game_apply(game, start->events[i]);
    if (color == STONE_NONE || game_step(game).in_opening)
        color = game_color_of(game, game_step(game).seat);
    game_give_color(game, SEAT_ONE, color);

    char level[ID_SIZE]; /* a copy, since `opponent` may go with the review */
    if (!opponent || !level_find(app, opponent, terms))
        opponent = level_suggest(app, terms);
    g_strlcpy(level, opponent ? opponent : OPPONENT_HUMAN, sizeof level);
    review_page_park(&app->review, app->screen == SCREEN_BOARD);
    Session *session = play_begin(app, kind, &match);
    session->given_events = game->event_count;
    level_seat(app, session, SEAT_ONE, OPPONENT_HUMAN);
    level_seat(app, session, SEAT_TWO, level);
    play_changed(app);
    return session;
}

void practice_session_begin(App *app, const Game *start, Stone color, const char *opponent)
{
    static const SessionKind PRACTICE = {.policy = PRACTICE_POLICY,
                                         .ai_screen = SCREEN_LEVELS,
                                         .left = practice_left,
                                         .describe = practice_describe};
    practice_begin(app, &PRACTICE, start, color, opponent);
}

#include "game/model/practice_session.h"

#include "game/model/levels.h"
#include "game/model/play.h"
#include "game/model/play_words.h"

static void describe(const App *app, PlayWords *words)
{
    words->caption = sentence(_("Practice, not scored · Move %d"), app_game(app)->count);
    words->again = sentence("%s", _("Try this position again"));
    words->leave_label = _("End practice");
}

static const SessionKind PRACTICE = {.policy = {.undo = true,
                                                .kept_as = KIND_PRACTICE,
                                                .picks_level = true,
                                                .reply_pause_ms = REPLY_PAUSE_MS},
                                     .ai_screen = SCREEN_LEVELS,
                                     .describe = describe};

void practice_session_begin(App *app, const Game *start)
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
    game_give_color(game, SEAT_ONE, game_color_of(game, game_step(game).seat));

    const AiEntry *level = level_suggest(app, terms);
    Session *session = play_begin(app, &PRACTICE, &match);
    session->given_events = game->event_count;
    level_seat(app, session, SEAT_ONE, OPPONENT_HUMAN);
    level_seat(app, session, SEAT_TWO, level ? level->id : OPPONENT_HUMAN);
    play_changed(app);
}

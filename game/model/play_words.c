#include "game/model/play_words.h"

#include "engine/rules/notation.h"
#include "engine/rules/story.h"

static bool is_you(const Session *session, Seat seat)
{
    return seat == SEAT_ONE && session_has_you(session);
}

static Sentence whose_turn(const App *app, Seat seat)
{
    const Session *session = app_session(app);
    const char *name = session_name(session, seat);
    if (app->play.ai == AI_FAILED)
        return sentence(_("%s has stopped"), name);
    if (session->paused)
        return sentence("%s", _("Paused"));
    if (session_ai(session, seat))
        return sentence(_("%s is thinking…"), name);
    if (session_has_you(session))
        return sentence("%s", seat == SEAT_ONE ? _("Your turn") : _("Their turn"));
    return sentence("%s", name);
}

Banner refusal_banner(const Game *game, RefusedStep refusal)
{
    static const char *const fouls[] = {
        [FOUL_OVERLINE] = N_("%s would make six or more in a line."),
        [FOUL_DOUBLE_FOUR] = N_("%s would make two fours at once."),
        [FOUL_DOUBLE_THREE] = N_("%s would make two open threes at once.")};
    const char *title = _("Not there");
    const char *text = NULL;
    if (refusal.verdict == MOVE_FORBIDDEN) {
        title = _("Forbidden for Black");
        text = _(fouls[renju_foul(&game->board, refusal.point, STONE_BLACK)]);
    } else if (refusal.verdict == MOVE_OUTSIDE_AREA) {
        text = _("The opening does not allow %s for this stone.");
    } else if (refusal.verdict == MOVE_ALIKE_OFFER) {
        text = points_contain(game->offers, game->offer_count, refusal.point)
                   ? _("%s is offered already.")
                   : _("%s only mirrors or turns another offer.");
    } else if (refusal.verdict == MOVE_NOT_OFFERED) {
        text = _("%s is not one of the offers.");
    } else {
        return (Banner){.title = NULL};
    }
    return (Banner){NOTICE_WARNING, title,
                    sentence(text, point_name(refusal.point, game->board.size).text)};
}

/* A row that would have won in free-style, which a newcomer to the rule takes for a win. */
static Banner idle_row_banner(const Game *game, Point point)
{
    Board free_style = game->board;
    free_style.rule = RULE_FREESTYLE;
    Run runs[DIRECTION_COUNT];
    if (board_winning_runs(&free_style, point, board_at(&free_style, point), runs) == 0)
        return (Banner){.title = NULL};
    return (Banner){NOTICE_INFORMATION, _("No win"),
                    sentence("%s", runs[0].length > 5 ? _("Only a row of exactly five counts.")
                                                      : _("That five is shut in at both ends."))};
}

/* An opponent's stones follow its choice at once, so that is told until the player has answered. */
static Event event_to_tell(const Session *session)
{
    const Game *game = &session->match.round;
    const Event *event = &game->events[game->event_count - 1];
    while (session_has_you(session) && event > game->events && event->kind == EVENT_PLACE &&
           event->seat == SEAT_TWO && event[-1].seat == SEAT_TWO)
        event--;
    return *event;
}

/* What was just done, where the stones do not show it. */
static Banner last_step_banner(const Session *session)
{
    const Game *game = &session->match.round;
    if (game->event_count == 0)
        return (Banner){.title = NULL};
    Event event = event_to_tell(session);
    const char *name = session_name(session, event.seat);
    bool placed = game->events[game->event_count - 1].kind == EVENT_PLACE;
    if (placed && story_note(game, game->count).shape != SHAPE_NONE)
        return (Banner){.title = NULL};
    if (event.kind == EVENT_PLACE)
        return idle_row_banner(game, game->moves[game->count - 1]);
    if (event.kind == EVENT_ADD_TWO && session_has_you(session) && event.seat == SEAT_TWO)
        return (Banner){NOTICE_INFORMATION, _("Two more stones"),
                        sentence(_("%s leaves the choice to you."), name)};
    if (event.kind == EVENT_PASS)
        return (Banner){NOTICE_INFORMATION,
                        game_to_move(game) == STONE_WHITE ? _("Black passes") : _("White passes"),
                        sentence("%s", _("A second pass in a row draws the round."))};
    if (event.kind != EVENT_SWAP && event.kind != EVENT_KEEP)
        return (Banner){.title = NULL};
    const char *title = event.kind == EVENT_SWAP ? _("Colours swapped") : _("Colours kept");
    Seat told = session_has_you(session) ? SEAT_ONE : event.seat;
    bool black = game_color_of(game, told) == STONE_BLACK;
    return (Banner){NOTICE_INFORMATION, title,
                    session_has_you(session)
                        ? sentence("%s", black ? _("You have black.") : _("You have white."))
                        : sentence(black ? _("%s has black.") : _("%s has white."), name)};
}

static void describe_step(const App *app, PlayWords *words)
{
    const Session *session = app_session(app);
    const Game *game = &session->match.round;
    Step step = game_step(game);
    bool choosing = step.kind == STEP_CHOOSE;
    bool placing = step.kind == STEP_PLACE;
    words->color = choosing ? STONE_NONE : placing ? step.color : game_color_of(game, step.seat);
    words->title = step_title(game, session_awaits(session, CONTROLLER_PERSON));
    words->detail = whose_turn(app, step.seat);
    words->instruction = step_instruction(
        game, is_you(session, step.seat) ? NULL : session_name(session, step.seat));
    if (session_awaits(session, CONTROLLER_PERSON))
        words->choice_count = step_choices(game, words->choices);
    words->banner = refusal_banner(game, app->play.refusal);
    if (!words->banner.title)
        words->banner = last_step_banner(session);
}

static Sentence winning_span(const Game *game)
{
    Run runs[DIRECTION_COUNT];
    if (game_winning_runs(game, runs) == 0)
        return (Sentence){""};
    Point first = runs[0].first;
    Point last = point_step(first, runs[0].direction, runs[0].length - 1);
    bool column = first.x == last.x; /* read from the bottom up, as its rows count */
    return sentence(_("%s to %s"), point_name(column ? last : first, game->board.size).text,
                    point_name(column ? first : last, game->board.size).text);
}

static Sentence five_reason(const Game *game)
{
    Note note = story_deciding_move(game);
    if (note.move == 0)
        return sentence(_("The stone at %s completed the winning line."),
                        point_name(game->decisive, game->board.size).text);
    const char *format = _("Move %d, at %s, made the four that decided the round.");
    if (note.shape == SHAPE_OPEN_FOUR)
        format = _("Move %d, at %s, made the open four that decided the round.");
    else if (note.shape == SHAPE_DOUBLE_THREAT)
        format = _("Move %d, at %s, made the double threat that decided the round.");
    return sentence(format, note.move,
                    point_name(game->moves[note.move - 1], game->board.size).text);
}

static Sentence foul_reason(const Game *game)
{
    static const char *const reasons[] = {
        [FOUL_OVERLINE] = N_("Black made six or more in a line at %s, which Renju forbids."),
        [FOUL_DOUBLE_FOUR] = N_("Black made two fours at %s, which Renju forbids."),
        [FOUL_DOUBLE_THREE] = N_("Black made two open threes at %s, which Renju forbids.")};
    return sentence(_(reasons[game_foul(game).foul]),
                    point_name(game->decisive, game->board.size).text);
}

static Sentence reason(const Session *session)
{
    const Game *game = &session->match.round;
    Seat loser = game_seat_of(game, stone_other(session_winner(session)));
    const char *name = session_name(session, loser);
    bool you = is_you(session, loser);
    switch (game->ending) {
    case ENDING_FIVE:
        return five_reason(game);
    case ENDING_FOUL:
        return foul_reason(game);
    case ENDING_PASSES:
        return sentence("%s", _("Both sides passed, one after the other."));
    case ENDING_AGREEMENT:
        return sentence("%s", _("Both players agreed to a draw."));
    case ENDING_RESIGNATION:
        return you ? sentence("%s", _("You resigned.")) : sentence(_("%s resigned."), name);
    case ENDING_TIME:
        return you ? sentence("%s", _("You ran out of time."))
                   : sentence(_("%s ran out of time."), name);
    case ENDING_FORFEIT:
        return sentence("%s", _("The round ended in a forfeit."));
    default:
        return sentence("%s", _("Every point is taken, and nobody has a winning line."));
    }
}

static Sentence again_label(const Session *session)
{
    Match next = session->match;
    match_next_round(&next, next.stamp);
    Seat opener = next.round.opener;
    /* Where colours may be swapped, nobody knows yet who will have black. */
    bool swaps = next.round.terms.opening > OPENING_PRO;
    if (is_you(session, opener))
        return sentence("%s",
                        swaps ? _("Play again · You open") : _("Play again · You take black"));
    return sentence(swaps ? _("Play again · %s opens") : _("Play again · %s takes black"),
                    session_name(session, opener));
}

static void describe_result(const Session *session, PlayWords *words)
{
    const Game *game = &session->match.round;
    Stone winner = session_winner(session);
    Seat seat = game_seat_of(game, winner);
    words->color = winner;
    if (winner == STONE_NONE) {
        words->title = words->result = sentence("%s", _("Draw"));
    } else {
        words->title = sentence("%s", winner == STONE_BLACK ? _("Black wins") : _("White wins"));
        words->result = is_you(session, seat) ? sentence("%s", _("You win"))
                                              : sentence(_("%s wins"), session_name(session, seat));
    }
    words->detail = game->ending == ENDING_FIVE ? winning_span(game)
                                                : sentence("%s", ending_title(game->ending));
    words->reason = reason(session);
    words->again = again_label(session);
}

static Sentence caption(const Match *match)
{
    int round = match_round_number(match);
    int draws = match_score(match).draws;
    return sentence(
        ngettext("Round %d · Move %d · %d drawn", "Round %d · Move %d · %d drawn", draws), round,
        match->round.count, draws);
}

void play_words(const App *app, PlayWords *words)
{
    const Session *session = app_session(app);
    *words = (PlayWords){.caption = caption(&session->match),
                         .undo_label = session_can_undo_restart(session) ? _("Undo restart")
                                                                         : _("Take back")};
    if (session_is_over(session))
        describe_result(session, words);
    else
        describe_step(app, words);
    if (session->kind->describe)
        session->kind->describe(app, words);
}

void play_words_add_choice(PlayWords *words, const char *label, Action action)
{
    g_assert(words->choice_count < STEP_CHOICES_MAX);
    words->choices[words->choice_count++] = step_choice(label, action, STONE_NONE);
}

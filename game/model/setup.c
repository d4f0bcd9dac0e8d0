#include "game/model/setup.h"

#include "engine/base/text.h"
#include "engine/host/catalog/options.h"
#include "engine/host/run/player.h"
#include "engine/words/terms.h"
#include "game/model/levels.h"
#include "game/model/play.h"
#include "game/model/saving.h"

#include <string.h>

static const SessionKind MATCH = {.policy = {.undo = true,
                                             .scored = true,
                                             .resumed = true,
                                             .kept_as = KIND_MATCH,
                                             .concessions = true,
                                             .picks_level = true,
                                             .reply_pause_ms = REPLY_PAUSE_MS},
                                  .ai_screen = SCREEN_LEVELS};

static bool is_human(const char *opponent)
{
    return strcmp(opponent, OPPONENT_HUMAN) == 0;
}

MatchPlan setup_plan(const App *app)
{
    MatchPlan plan = plan_of_settings(&app->settings);
    plan.terms = app->match_session.match.round.terms;
    plan.opener = app->match_session.match.opener;
    return plan;
}

Terms setup_level_terms(const App *app)
{
    const Session *session = app_session(app);
    return (session->kind->policy.picks_level ? session : &app->match_session)->match.round.terms;
}

static void seat_players(App *app, const char *opponent)
{
    level_seat(app, &app->match_session, SEAT_ONE, OPPONENT_HUMAN);
    level_seat(app, &app->match_session, SEAT_TWO, opponent);
}

static const char *stand_in(App *app, const char *why)
{
    const Match *match = &app->match_session.match;
    const char *id = level_find(app, match->opponent, match->round.terms)
                         ? match->opponent
                         : level_suggest(app, match->round.terms);
    /* Translators: the first %s is a sentence that says why a level cannot play. */
    Sentence text =
        id ? sentence(_("%s. %s plays instead."), why, level_title(app, id).text)
           : sentence(_("%s. No other level can stand in. Choose 2 players to go on."), why);
    app_warn(app, TOPIC_OPPONENT, text.text);
    return id;
}

static void check_opponent(App *app)
{
    const Match *match = &app->match_session.match;
    const char *wanted = app->settings.opponent;
    notices_withdraw(&app->notices, TOPIC_OPPONENT);
    if (!match_is_against_computer(match) || is_human(wanted))
        return;
    const AiEntry *ai = level_ai_of(app, wanted);
    if (!ai && !app->catalog_complete)
        return;
    Problem why;
    problem_set(&why, _("The level \"%s\" is not installed"), wanted);
    if (!level_can_play(ai, match->round.terms, &why))
        wanted = stand_in(app, why.text);
    if (!wanted)
        return;
    bool other = strcmp(wanted, match->opponent) != 0;
    seat_players(app, wanted);
    if (other && app_session(app) == &app->match_session)
        play_changed(app);
}

void setup_receive_catalog(App *app, Catalog *catalog)
{
    catalog_free(&app->catalog);
    app->catalog = *catalog;
    app->catalog_complete = true;
    notices_withdraw(&app->notices, TOPIC_PLUGINS);
    for (int i = 0; i < app->catalog.refusal_count; i++)
        app_warn(app, TOPIC_PLUGINS, app->catalog.refusals[i].reason.text);
    for (int i = 0; i < app->catalog.ai_count; i++) /* an option may have changed during the scan */
        ai_apply_settings(&app->catalog.ais[i], &app->settings, NULL);
    seat_players(app, app->match_session.match.opponent); /* its name may be known only now */
    check_opponent(app);
}

static void remember_level(Settings *settings, const char *id)
{
    int step = ladder_find(id);
    if (step < LADDER_FIRST_MASTER)
        step = ladder_find(settings->level);
    if (step >= LADDER_FIRST_MASTER)
        settings->master_step = step;
    text_copy(settings->level, ID_SIZE, id);
}

void setup_follow_options(App *app, const AiEntry *ai)
{
    Settings *settings = &app->settings;
    if (ladder_find(ai->id) == LADDER_STEPS)
        settings->master_step = LADDER_STEPS;
    if (level_ai_of(app, settings->level) == ai)
        text_copy(settings->level, ID_SIZE, ai->id);
    if (level_ai_of(app, settings->opponent) == ai) {
        text_copy(settings->opponent, ID_SIZE, ai->id);
        check_opponent(app);
    }
}

static void remember(App *app, const MatchPlan *plan, const char *opponent)
{
    if (!plan_to_settings(plan, &app->settings))
        app_warn(app, TOPIC_GENERAL, _("That name is too long, so the old one stays."));
    text_copy(app->settings.opponent, ID_SIZE, opponent);
    if (!is_human(opponent))
        remember_level(&app->settings, opponent);
    app->setup.differs_from_saved = false;
    save_settings(app);
}

static void seat_match(App *app, const Match *match)
{
    session_init(&app->match_session, &MATCH, match);
    seat_players(app, match->opponent);
    check_opponent(app);
    play_changed(app);
}

static void seat_new_match(App *app)
{
    MatchPlan plan = plan_of_settings(&app->settings);
    Match match;
    match_start(&match, plan.terms, plan.opener, (Score){{0, 0}, 0}, app->settings.opponent,
                app_new_stamp(app));
    seat_match(app, &match);
}

static void start_proposed(App *app)
{
    if (!play_may_leave(app, ACT(ACTION_START_PROPOSED)))
        return;
    review_page_close(&app->review, &app->effects);
    play_leave(app);
    app->screen = SCREEN_BOARD;
    remember(app, &app->setup.plan, app->setup.opponent);
    seat_new_match(app);
}

static void propose(App *app, const MatchPlan *plan, const char *opponent)
{
    app->setup.plan = *plan;
    text_copy(app->setup.opponent, ID_SIZE, opponent);
}

static void ask_for_new_match(App *app, Sentence question)
{
    app->dialog = (Dialog){.kind = DIALOG_NEW_MATCH,
                           .title = _("Start a new match?"),
                           .text = question,
                           .decline_label = _("Keep playing"),
                           .confirm_label = _("New match"),
                           .confirmed = ACT(ACTION_START_PROPOSED)};
}

static void request_new_match(App *app, const MatchPlan *plan, const char *opponent,
                              const char *question)
{
    propose(app, plan, opponent);
    if (match_has_progress(&app->match_session.match) || app->match_session.restarted)
        ask_for_new_match(app, sentence("%s", question));
    else
        start_proposed(app);
}

void setup_start(App *app, const Match *saved)
{
    if (!saved || app->settings.new_match || !match_has_progress(saved)) {
        seat_new_match(app);
    } else {
        MatchPlan plan = plan_of_settings(&app->settings);
        app->setup.differs_from_saved =
            !plan_fits_match(&plan, saved) ||
            is_human(saved->opponent) != is_human(app->settings.opponent);
        seat_match(app, saved);
        session_hold_clock(&app->match_session);
    }
    if (!saved)
        return;
    /* The last run may have been killed between saving the match and seeing to the games folder. */
    Session last = {.kind = &MATCH, .match = *saved};
    level_seat(app, &last, SEAT_ONE, OPPONENT_HUMAN);
    level_seat(app, &last, SEAT_TWO, saved->opponent);
    if (session_is_over(&last))
        save_round(app, &last);
    else if (saved->take_backs > 0)
        save_withdrawal(app, &last);
}

void setup_settle(App *app)
{
    if (!app->setup.differs_from_saved || !app_shows_session(app) || app->side_session.kind)
        return;
    MatchPlan plan = plan_of_settings(&app->settings);
    propose(app, &plan, app->settings.opponent);
    const char *question =
        is_human(app->settings.opponent)
            ? _("Your settings ask for two players (%s), but the saved match is set up "
                "differently. A new match replaces it and its score.")
            : _("Your settings ask for the computer (%s), but the saved match is set up "
                "differently. A new match replaces it and its score.");
    g_autofree char *terms = terms_title(plan.terms);
    ask_for_new_match(app, sentence(question, terms));
    app->dialog.kind = DIALOG_RESUME;
    app->dialog.decline_label = _("Resume saved match");
    app->dialog.prefers_decline = true;
    app->dialog.declined = app->dialog.escaped = ACT(ACTION_RESUME_SAVED);
}

/* Brings the settings in line with the match. */
static void resume_saved(App *app)
{
    const char *playing = app->match_session.match.opponent;
    const char *wanted = app->settings.opponent;
    MatchPlan plan = setup_plan(app);
    remember(app, &plan, is_human(wanted) == is_human(playing) ? wanted : playing);
    check_opponent(app);
}

static void change_plan(App *app, const MatchPlan *plan)
{
    const Match *match = &app->match_session.match;
    if (!terms_are_valid(plan->terms))
        return;
    if (!plan_fits_match(plan, match)) {
        g_autofree char *terms = terms_title(plan->terms);
        Sentence question = sentence(_("Other terms start a new match: %s. The score goes back to "
                                       "0 : 0 and the board is cleared."),
                                     terms);
        request_new_match(app, plan, app->settings.opponent, question.text);
        return;
    }
    remember(app, plan, app->settings.opponent);
    seat_players(app, match->opponent);
    if (app->screen == SCREEN_RULES)
        app->screen = SCREEN_BOARD;
}

/* Returns the session whose seat two is to be filled, or NULL while the player is being asked. */
static Session *level_session(App *app, Action action)
{
    if (!app_session(app)->kind->policy.picks_level) {
        if (!play_may_leave(app, action))
            return NULL;
        play_leave(app);
    }
    return app_edit_session(app);
}

static void choose_opponent(App *app, Action action, const char *id)
{
    Session *session = level_session(app, action);
    if (!session)
        return;
    if (app->screen == SCREEN_LEVELS)
        app->screen = SCREEN_BOARD;
    MatchPlan plan = setup_plan(app);
    bool is_match = session == &app->match_session;
    if (is_match && is_human(id) != is_human(session->match.opponent)) {
        request_new_match(app, &plan, id,
                          _("Changing who plays starts a new match. The score goes back to 0 : 0 "
                            "and the board is cleared."));
        return;
    }
    if (strcmp(id, session->match.opponent) != 0 || app->play.ai == AI_FAILED) {
        /* Its opening stone alone does not make a round one against two levels. */
        if (session->match.round.event_count == 1)
            session->match.opponent_count = 0;
        level_seat(app, session, SEAT_TWO, id);
        play_changed(app);
    }
    if (is_match) {
        remember(app, &plan, id);
        notices_withdraw(&app->notices, TOPIC_OPPONENT);
    }
}

static void choose_computer(App *app, Action action)
{
    const Session *session = level_session(app, action);
    if (!session || session_ai(session, SEAT_TWO))
        return;
    const char *id = level_suggest(app, setup_level_terms(app));
    if (id)
        choose_opponent(app, action, id);
    else
        app_warn(app, TOPIC_OPPONENT, _("No level that plays by these rules is installed."));
}

/* An AI plays its own step only with its usual options. */
static void untemper(App *app, const char *id)
{
    const AiEntry *found = catalog_find_ai(&app->catalog, id);
    AiEntry *ai = found ? &app->catalog.ais[found - app->catalog.ais] : NULL;
    for (int i = 0; ai && i < ai->option_count; i++) {
        AiOption *option = &ai->options[i];
        if (level_option_tempers(ai, option) && option->value != option->default_value) {
            option->value = option->default_value;
            ai_store_option(ai, option, &app->settings);
            save_settings(app);
        }
    }
}

/* A round in progress against another step is put away, where Take back finds it. */
static void challenge(App *app, Action action, const char *id)
{
    if (!play_may_leave(app, action))
        return;
    review_page_close(&app->review, &app->effects);
    play_leave(app);
    app->screen = SCREEN_BOARD;
    Session *session = &app->match_session;
    bool against_computer = match_is_against_computer(&session->match);
    bool other = strcmp(id, session->match.opponent) != 0;
    if (against_computer && (session_is_over(session) || (other && session_can_restart(session)))) {
        (session_is_over(session) ? session_next_round : session_restart)(session,
                                                                          app_new_stamp(app));
        play_changed(app);
    }
    choose_opponent(app, action, id);
}

static void choose_step(App *app, Action action)
{
    if (action.index < 1 || action.index > LADDER_STEPS)
        return;
    const char *id = ladder_step(action.index)->id;
    if (!level_find(app, id, setup_level_terms(app)))
        return;
    untemper(app, id);
    (action.kind == ACTION_CHALLENGE ? challenge : choose_opponent)(app, action, id);
}

void setup_apply(App *app, Action action)
{
    bool names_ai = action.index >= 0 && action.index < app->catalog.ai_count;
    const AiEntry *ai = names_ai ? &app->catalog.ais[action.index] : NULL;
    MatchPlan plan = setup_plan(app);
    if (action.kind == ACTION_NEW_MATCH) {
        request_new_match(app, &plan, app->settings.opponent,
                          _("The score goes back to 0 : 0 and the board is cleared."));
    } else if (action.kind == ACTION_PLAN) {
        change_plan(app, action.plan);
    } else if (action.kind == ACTION_BOARD_SIZE) {
        plan.terms.size = action.index;
        if (!terms_are_valid(plan.terms))
            plan.terms.opening = OPENING_FREE;
        change_plan(app, &plan);
    } else if (action.kind == ACTION_TWO_PLAYERS) {
        choose_opponent(app, action, OPPONENT_HUMAN);
    } else if (action.kind == ACTION_VS_COMPUTER) {
        choose_computer(app, action);
    } else if (action.kind == ACTION_LEVEL && ai &&
               level_can_play(ai, setup_level_terms(app), NULL)) {
        choose_opponent(app, action, level_meant_by(app, ai));
    } else if (action.kind == ACTION_LADDER_STEP || action.kind == ACTION_CHALLENGE) {
        choose_step(app, action);
    } else if (action.kind == ACTION_START_PROPOSED) {
        start_proposed(app);
    } else if (action.kind == ACTION_RESUME_SAVED) {
        resume_saved(app);
    }
}

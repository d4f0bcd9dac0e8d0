#include "game/screens/mode_controls.h"

#include "game/model/levels.h"
#include "game/model/online_session.h"
#include "game/screens/ai_options.h"
#include "game/screens/ladder_controls.h"
#include "game/screens/layout.h"
#include "game/screens/page.h"

#define LEVEL_WIDTH 62.0F

enum { LEVEL_SLOTS_MIN = 4, LEVEL_SLOTS_MAX = 6 };

static const char *chosen_level(const App *app)
{
    const Session *session = app_session(app);
    return session->kind->policy.picks_level ? session_ai(session, SEAT_TWO) : NULL;
}

int mode_control_rows(const App *app)
{
    return chosen_level(app) || online_session_snapshot(app) ? 2 : 1;
}

void add_level_details(Frame *frame, Rect *column)
{
    const char *id = chosen_level(frame->app);
    const AiEntry *ai = id ? level_ai_of(frame->app, id) : NULL;
    if (!ai || chosen_step(frame->app) || add_ai_strength(frame, column, ai))
        return;
    Rect words = rect_inset(*column, 6, 0);
    add_paragraph(frame->gui, &words, plugin_text(ai->description), FONT_SMALL, TONE_DIM, GAP);
    cut_top(column, words.y - column->y, 0);
}

static ActionButton leave_button(const PlayWords *words)
{
    return (ActionButton){{.id = "leave", words->leave_label}, ACT(ACTION_LEAVE)};
}

static void add_modes(Frame *frame, Rect *column, const PlayWords *words, float gap)
{
    const App *app = frame->app;
    bool online = online_session_snapshot(app) != NULL;
    if (!online && !app_session(app)->kind->policy.picks_level) {
        ActionButton leave = leave_button(words);
        add_action_row(frame, column, &leave, 1, gap);
        return;
    }
    ActionButton modes[] = {
        {{.id = "two-players", _("2 players")}, ACT(ACTION_TWO_PLAYERS)},
        {{.id = "vs-computer", _("vs computer")}, ACT(ACTION_VS_COMPUTER)},
        {{.id = "online", _("Play online")}, ACT(ACTION_SCREEN, SCREEN_ONLINE)}};
    if (!online && words->leave_label)
        modes[2] = leave_button(words);
    add_action_segments(frame, column, modes, 3, online ? 2 : chosen_level(app) != NULL, gap);
}

/* As many levels as fit, the chosen one always among them, and then a way to the full list. */
static void add_levels(Frame *frame, Rect *column, float gap)
{
    const Catalog *catalog = &frame->app->catalog;
    Terms terms = app_game(frame->app)->terms;
    int slots = CLAMP((int)(column->w / LEVEL_WIDTH), LEVEL_SLOTS_MIN, LEVEL_SLOTS_MAX);
    bool more = catalog->ai_count > slots || catalog->ai_count == 0;
    for (int i = 0; i < catalog->ai_count; i++)
        more |= !level_can_play(&catalog->ais[i], terms, NULL); /* the list gives the reason */
    ActionButton buttons[LEVEL_SLOTS_MAX];
    int count = 0;
    int chosen = NONE_PRESSED;
    for (int i = 0; i < catalog->ai_count; i++) {
        const AiEntry *ai = &catalog->ais[i];
        bool is_chosen = ai == level_ai_of(frame->app, chosen_level(frame->app));
        if (count < slots - more)
            count++;
        else if (!is_chosen)
            continue;
        chosen = is_chosen ? count - 1 : chosen;
        buttons[count - 1] =
            (ActionButton){{gui_format(frame->gui, "level.%s", ai->id), plugin_text(ai->name),
                            .disabled = !level_can_play(ai, terms, NULL)},
                           ACT(ACTION_LEVEL, i)};
    }
    if (more)
        buttons[count++] = (ActionButton){{"levels", _("All levels"), .icon = ICON_MORE},
                                          ACT(ACTION_SCREEN, SCREEN_LEVELS)};
    /* Other people's names may be of any length, and the full list shows them whole. */
    if (frame->gui->display.sheet_height > 0 || (!more && column->h > 2 * CONTROL_HEIGHT))
        add_action_segments(frame, column, buttons, count, chosen, gap);
    else
        action_segments(frame, cut_top(column, CONTROL_HEIGHT, gap), buttons, count, chosen);
}

void add_mode_controls(Frame *frame, Rect *column, const PlayWords *words, bool with_arrows,
                       float gap)
{
    Rect second = *column;
    bool abreast = mode_control_rows(frame->app) == 2 && column->w >= DOUBLE_TOP_WIDTH;
    Rect first = abreast ? cut_left(&second, roundf(second.w / 2), GAP) : second;
    add_modes(frame, &first, words, gap);
    if (!abreast)
        second = first;
    const OnlineSnapshot *online = online_session_snapshot(frame->app);
    if (chosen_level(frame->app)) {
        if (with_arrows)
            add_step_arrows(frame, &second, STYLE_BUTTON, 2);
        add_levels(frame, &second, gap);
    } else if (online) {
        ActionButton buttons[] = {{{.id = "copy-invitation",
                                    _("Copy invitation"),
                                    online->opponent_seen ? STYLE_BUTTON : STYLE_PRIMARY},
                                   ACT(ACTION_COPY_INVITATION)},
                                  leave_button(words)};
        bool invites = online->invitation[0] != '\0';
        add_action_row(frame, &second, buttons + !invites, 1 + invites, gap);
    }
    cut_top(column, fmaxf(first.y, second.y) - column->y, 0);
}

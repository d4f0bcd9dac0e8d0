#include "game/model/step_words.h"

#include "engine/base/text.h"

#include <glib.h>

/* One sentence, to the player and about somebody else. */
typedef struct {
    const char *to_you, *about;
} Told;

Sentence step_title(const Game *game, bool to_player)
{
    Step step = game_step(game);
    bool black = step.color == STONE_BLACK;
    Told title = {_("Place a white stone"), _("Placing a white stone")};
    if (step.kind == STEP_OFFER)
        return sentence(_("Offer %d of %d"), game->offer_count + 1, game->offers_due);
    if (step.kind == STEP_CHOOSE)
        title = (Told){_("Choose a colour"), _("Choosing a colour")};
    else if (step.kind == STEP_DECLARE)
        title = (Told){_("Say how many offers"), _("How many offers?")};
    else if (step.kind == STEP_PICK)
        title = (Told){_("Keep one of the offers"), _("White keeps one offer")};
    else if (!step.swap_follows && step.color == game_color_of(game, step.seat))
        return sentence("%s", black ? _("Black to move") : _("White to move"));
    else if (black)
        title = (Told){_("Place a black stone"), _("Placing a black stone")};
    return sentence("%s", to_player ? title.to_you : title.about);
}

static Told placing(const Game *game, const Step *step)
{
    if (game->terms.opening == OPENING_SWAP2 && game->count >= 3)
        return (Told){_("You add a white stone and a black one."),
                      _("%s adds a white stone and a black one.")};
    if (game->count < 3 && step->left == 3 - game->count && step->swap_follows &&
        game->terms.opening != OPENING_TARAGUCHI10)
        return (Told){_("You place the first three stones: black, white, black."),
                      _("%s places the first three stones: black, white, black.")};
    if (step->color == STONE_BLACK)
        return (Told){_("You place a black stone."), _("%s places a black stone.")};
    return (Told){_("You place a white stone."), _("%s places a white stone.")};
}

static Told task(const Game *game, const Step *step)
{
    if (step->kind == STEP_PLACE)
        return placing(game, step);
    if (step->kind == STEP_DECLARE)
        return (Told){_("How many fifth moves must Black offer?"),
                      _("%s says how many fifth moves to offer.")};
    if (step->kind == STEP_OFFER)
        return (Told){_("You offer points for Black's fifth stone."),
                      _("%s offers points for Black's fifth stone.")};
    if (step->kind == STEP_PICK)
        return (Told){_("You keep the offer that suits White best, and then move."),
                      _("%s keeps one of the offers, and then moves.")};
    if (step->may_add_two)
        return (Told){_("You take a colour, or add two stones and hand the choice back."),
                      _("%s takes a colour, or adds two stones and hands the choice back.")};
    if (step->offers_max > 0)
        return (Told){_("You take a colour, or stay Black and offer ten fifth moves."),
                      _("%s takes a colour, or stays Black and offers ten fifth moves.")};
    return (Told){_("You take the colour that stands better."), _("%s takes a colour.")};
}

static Sentence area_rule(Area area)
{
    if (area.side == 0)
        return (Sentence){""};
    if (area.side == 1)
        return sentence("%s", _("This one goes in the centre."));
    return sentence(area.outside ? _("This one goes outside the central %d×%d.")
                                 : _("This one goes within the central %d×%d."),
                    area.side, area.side);
}

static Sentence consequence(const Game *game, const Step *step)
{
    if (step->kind == STEP_OFFER)
        return sentence("%s", _("White keeps one, and none may mirror another."));
    if (step->kind == STEP_CHOOSE && game->offers_due > 0)
        return sentence(ngettext("Black must then offer %d fifth move.",
                                 "Black must then offer %d fifth moves.", game->offers_due),
                        game->offers_due);
    if (step->kind == STEP_CHOOSE)
        return sentence("%s", step->color == STONE_BLACK ? _("Black moves next.")
                                                         : _("White moves next."));
    if (step->swap_follows && step->kind != STEP_DECLARE)
        return sentence("%s", _("The other side then picks a colour, so keep the position even."));
    return (Sentence){""};
}

Sentence step_instruction(const Game *game, const char *name)
{
    Step step = game_step(game);
    if (!step.in_opening)
        return (Sentence){""};
    Told told = task(game, &step);
    const Sentence parts[] = {name ? sentence(told.about, name) : sentence("%s", told.to_you),
                              area_rule(step.area), consequence(game, &step)};
    Sentence text = parts[0];
    for (size_t i = 1; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].text[0])
            text = sentence(C_("two sentences", "%s %s"), text.text, parts[i].text);
    }
    return text;
}

StepChoice step_choice(const char *label, Action action, Stone color)
{
    StepChoice made = {.action = action, .color = color};
    text_copy(made.label, sizeof made.label, label);
    return made;
}

static StepChoice choice(const char *label, EventKind kind, int count, Stone color)
{
    return step_choice(label, ACT(ACTION_CHOOSE, (int)kind, count), color);
}

int step_choices(const Game *game, StepChoice choices[STEP_CHOICES_MAX])
{
    Step step = game_step(game);
    int count = 0;
    if (step.kind == STEP_CHOOSE) {
        bool black = game_color_of(game, step.seat) == STONE_BLACK;
        choices[count++] = choice(_("Take black"), black ? EVENT_KEEP : EVENT_SWAP, 0, STONE_BLACK);
        choices[count++] = choice(_("Take white"), black ? EVENT_SWAP : EVENT_KEEP, 0, STONE_WHITE);
    }
    if (step.may_add_two)
        choices[count++] = choice(_("Add two stones"), EVENT_ADD_TWO, 0, STONE_NONE);
    if (step.may_pass)
        choices[count++] = choice(_("Pass"), EVENT_PASS, 0, STONE_NONE);
    for (int offers = step.offers_min; offers > 0 && offers <= step.offers_max; offers++) {
        Sentence label =
            step.kind == STEP_DECLARE
                ? sentence("%d", offers)
                : sentence(ngettext("Offer %d move", "Offer %d moves", offers), offers);
        g_assert(count < STEP_CHOICES_MAX);
        choices[count++] = choice(label.text, EVENT_DECLARE, offers, STONE_NONE);
    }
    return count;
}

const char *ending_title(Ending ending)
{
    static const char *const titles[] = {
        [ENDING_NONE] = N_("Unfinished"),        [ENDING_FIVE] = N_("Five in a row"),
        [ENDING_FOUL] = N_("By Black's foul"),   [ENDING_BOARD_FULL] = N_("The board is full"),
        [ENDING_PASSES] = N_("Both passed"),     [ENDING_RESIGNATION] = N_("By resignation"),
        [ENDING_AGREEMENT] = N_("By agreement"), [ENDING_TIME] = N_("On time"),
        [ENDING_FORFEIT] = N_("By forfeit")};
    return _(titles[ending]);
}

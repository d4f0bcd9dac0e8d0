#include "game/screens/ai_options.h"

#include "game/screens/page.h"

#include <string.h>

const char *seconds_text(Gui *gui, int ms)
{
    /* Translators: seconds. */
    return gui_numbers(gui, _("%g s"), ms / 1000.0);
}

void add_ai_option(Frame *frame, Rect *column, const AiEntry *ai, int index)
{
    Gui *gui = frame->gui;
    int ai_index = (int)(ai - frame->app->catalog.ais);
    const AiOption *option = &ai->options[index];
    Field field = {gui_format(gui, "option.%s.%s", ai->id, option->id), plugin_text(option->name),
                   ""};
    bool number = option->type == FIVELINE_OPTION_NUMBER;
    char raw[OPTION_CHOICE_SIZE];
    ai_option_text(option, raw);
    const char *value = plugin_text(raw);
    if (ai->origin == ORIGIN_BUNDLED && strcmp(option->id, "time") == 0) {
        value = option->value > 0 ? seconds_text(gui, option->value) : _("Automatic");
        field.hint = _("Within the time for a move, below.");
    } else if (ai->origin == ORIGIN_BUNDLED && strcmp(option->id, "strength") == 0) {
        value = gui_format(gui, _("%d of %d"), option->value, option->max);
    }
    int step = option->type == FIVELINE_OPTION_SWITCH
                   ? add_switch(gui, column, field, option->value)
                   : add_stepper(gui, column, field, value, !number || option->value > option->min,
                                 !number || option->value < option->max);
    if (step != 0)
        frame->action = ACT(ACTION_OPTION, ai_index * AI_OPTIONS_MAX + index, step);
}

bool add_ai_strength(Frame *frame, Rect *column, const AiEntry *ai)
{
    for (int i = 0; i < ai->option_count; i++) {
        if (strcmp(ai->options[i].id, "strength") == 0) {
            add_ai_option(frame, column, ai, i);
            cut_top(column, GAP / 2, 0);
            return true;
        }
    }
    return false;
}

/* An AI for 15x15 that fills the board in order as Black, and misbehaves as White. */
#include <fiveline/plugin.h>

#include <glib.h>
#include <stdlib.h>
#include <string.h>

typedef enum { AS_WHITE_CRASH, AS_WHITE_HANG, AS_WHITE_ILLEGAL, AS_WHITE_REFUSE } AsWhite;

static AsWhite as_white;

static void set_option(void *instance, const char *id, int32_t value)
{
    (void)instance;
    (void)id;
    as_white = (AsWhite)value;
}

static const void *get_extension(const char *name)
{
    static const char *const choices[] = {"crash", "hang", "illegal", "refuse", NULL};
    static const FivelineOption option = {.struct_size = sizeof option,
                                          .type = FIVELINE_OPTION_CHOICE,
                                          .id = "white",
                                          .name = "As White",
                                          .choices = choices};
    static const FivelineOption *const list[] = {&option};
    static const FivelineOptions options = {sizeof options, 1, list, set_option};
    return strcmp(name, FIVELINE_EXT_OPTIONS) == 0 ? &options : NULL;
}

static int32_t play(void *instance, const FivelineRequest *request, FivelinePoint *move)
{
    (void)instance;
    int point = 0;
    while (request->cells[point] != FIVELINE_EMPTY)
        point++;
    *move = (FivelinePoint){point % request->size, point / request->size};
    if (request->to_move == FIVELINE_BLACK)
        return FIVELINE_OK;
    if (as_white == AS_WHITE_CRASH)
        abort();
    if (as_white == AS_WHITE_HANG)
        g_usleep(600000 * G_TIME_SPAN_MILLISECOND);
    *move = (FivelinePoint){request->stones[0].x, request->stones[0].y};
    return as_white == AS_WHITE_REFUSE ? FIVELINE_FAILED : FIVELINE_OK;
}

const FivelinePlugin *fiveline_plugin_entry(void)
{
    static const FivelineAi ai = {.struct_size = sizeof ai,
                                  .id = "faulty",
                                  .name = "Faulty",
                                  .description = "Misbehaves as White.",
                                  .sizes = FIVELINE_SIZE(15),
                                  .rules = FIVELINE_RULE_FREESTYLE,
                                  .move = play,
                                  .get_extension = get_extension};
    static const FivelineAi *const ais[] = {&ai};
    static const FivelinePlugin plugin = {sizeof plugin, FIVELINE_ABI_VERSION, 1, .ais = ais};
    return &plugin;
}

/* An analyst with no opinion, so that whatever a review finds is the solver's. On 9x9 it fails, and
 * on 10x10 it thinks until it is stopped. */
#include <fiveline/plugin.h>

#include <string.h>

static int32_t move(void *instance, const FivelineRequest *request, FivelinePoint *point)
{
    (void)instance;
    int32_t index = 0;
    while (request->cells[index] != FIVELINE_EMPTY)
        index++;
    *point = (FivelinePoint){index % request->size, index / request->size};
    return FIVELINE_OK;
}

static int32_t analyze(void *instance, const FivelineRequest *request, FivelineReportFn report,
                       void *context)
{
    if (request->size == 9)
        return FIVELINE_FAILED;
    while (request->size == 10 && !request->should_stop(request))
        continue;
    FivelinePoint point;
    move(instance, request, &point);
    report(context, &(FivelineReport){
                        .struct_size = sizeof(FivelineReport), .line = &point, .line_length = 1});
    return FIVELINE_OK;
}

static const void *get_extension(const char *name)
{
    static const FivelineAnalysis analysis = {.struct_size = sizeof analysis, .analyze = analyze};
    return strcmp(name, FIVELINE_EXT_ANALYSIS) == 0 ? &analysis : NULL;
}

const FivelinePlugin *fiveline_plugin_entry(void)
{
    static const FivelineAi ai = {.struct_size = sizeof ai,
                                  .id = "shrug",
                                  .name = "Shrug",
                                  .description = "Finds every position even.",
                                  .sizes = FIVELINE_ALL_SIZES,
                                  .rules = FIVELINE_RULE_FREESTYLE | FIVELINE_RULE_STANDARD |
                                           FIVELINE_RULE_RENJU | FIVELINE_RULE_CARO |
                                           FIVELINE_RULE_CARO_EXACT,
                                  .move = move,
                                  .get_extension = get_extension};
    static const FivelineAi *const ais[] = {&ai};
    static const FivelinePlugin plugin = {.struct_size = sizeof plugin,
                                          .abi_version = FIVELINE_ABI_VERSION,
                                          .ai_count = 1,
                                          .ais = ais};
    return &plugin;
}

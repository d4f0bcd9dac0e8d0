/* Wood is the default theme, so its colours and measures are the ones that a look starts with. */
#include "engine/theme/default.h"
#include "plugins/themes/bundled.h"

static int32_t describe(const FivelineHost *host, const FivelineThemeSink *sink)
{
    for (int asset = 0; asset < ASSET_COUNT; asset++)
        default_theme_give((Asset)asset, host->assets_folder, sink);
    return FIVELINE_OK;
}

static const FivelineTheme THEME = {
    .struct_size = sizeof THEME,
    .rank = 100,
    .id = "wood",
    .name = N_("Wood"),
    .description = N_("Slate and shell stones on a warm wooden board."),
    .describe = describe,
};

BUNDLED_THEME_ENTRY(THEME)

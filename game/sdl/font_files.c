#include "game/sdl/font_files.h"

#include "engine/base/file.h"

enum { SEARCH_DEPTH = 3 };

static const char *const FAMILIES[][WEIGHT_COUNT] = {
    {"Inter-Regular.otf", "Inter-SemiBold.otf"},
    {"Inter-Regular.ttf", "Inter-SemiBold.ttf"},
    {"segoeui.ttf", "seguisb.ttf"},
    {"NotoSans-Regular.ttf", "NotoSans-Bold.ttf"},
    {"LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"},
    {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf"},
    {"arial.ttf", "arialbd.ttf"},
};

/* Each has Latin letters too, since a line of text is drawn in one font. */
static const char *const EAST_ASIAN[] = {
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJK-VF.ttc",
    "SourceHanSans-Regular.ttc",
    "msyh.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "simsun.ttc",
};

static bool search(const char *folder, const char *const *names, int depth, Path *paths)
{
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        paths[weight] = path_join(folder, names[weight]);
    if (file_exists(paths[WEIGHT_REGULAR].text)) {
        if (!file_exists(paths[WEIGHT_BOLD].text))
            paths[WEIGHT_BOLD] = paths[WEIGHT_REGULAR];
        return true;
    }
    FolderList list;
    if (depth == 0 || folder_list(folder, &list, NULL) != FILE_OK)
        return false;
    bool found = false;
    for (size_t i = 0; i < list.count && !found; i++) {
        Path child = path_join(folder, list.names[i]);
        found = folder_exists(child.text) && search(child.text, names, depth - 1, paths);
    }
    folder_list_free(&list);
    return found;
}

static bool find_family(const char *const *names, Path *paths)
{
    const Path folders[] = {path_join(path_share_folder().text, "fonts"),
                            path_from("/usr/share/fonts/opentype/inter"),
                            path_from("/usr/share/fonts"), path_from("/usr/local/share/fonts"),
                            path_join(path_environment("WINDIR").text, "Fonts")};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        if (search(folders[i].text, names, SEARCH_DEPTH, paths))
            return true;
    }
    return false;
}

bool font_files_find(Path paths[WEIGHT_COUNT])
{
    for (size_t i = 0; i < sizeof FAMILIES / sizeof *FAMILIES; i++) {
        if (find_family(FAMILIES[i], paths))
            return true;
    }
    return false;
}

bool font_files_find_east_asian(Path *path)
{
    Path paths[WEIGHT_COUNT];
    for (size_t i = 0; i < sizeof EAST_ASIAN / sizeof *EAST_ASIAN; i++) {
        if (find_family((const char *const[]){EAST_ASIAN[i], EAST_ASIAN[i]}, paths)) {
            *path = paths[WEIGHT_REGULAR];
            return true;
        }
    }
    return false;
}

#include "game/text/font_config.h"

#include "engine/os/paths.h"

#include <pango/pangoft2.h>
#include <string.h>

enum { SUBFOLDERS_MAX = 1000 }; /* in case links make a ring */

const char FONT_FAMILIES[] = "Fiveline Theme,Fiveline";

/* Han characters have local shapes, and most of these faces claim all four languages. */
static const struct {
    const char *language, *families[5];
} LOCAL_FACES[] = {
    {"zh_CN", {"Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Microsoft YaHei"}},
    {"zh_TW", {"Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TC", "Microsoft JhengHei"}},
    {"ja", {"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans", "Yu Gothic UI", "Meiryo"}},
    {"ko",
     {"Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans K", "Malgun Gothic", "NanumGothic"}},
};
static const char *const FALLBACKS[] = {"Inter",
                                        "Segoe UI",
                                        "Noto Sans",
                                        "DejaVu Sans",
                                        "Liberation Sans",
                                        "Noto Sans CJK SC",
                                        "Noto Sans CJK TC",
                                        "Noto Sans CJK JP",
                                        "Noto Sans CJK KR",
                                        "Microsoft YaHei",
                                        "Microsoft JhengHei",
                                        "Yu Gothic",
                                        "Malgun Gothic",
                                        "WenQuanYi Micro Hei"};

static char *inter_file(const char *name)
{
    g_autofree char *shipped = path_in(FOLDER_SHARE, "fonts");
    const char *const folders[] = {shipped, "/usr/share/fonts/opentype/inter"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_build_filename(folders[i], name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

bool font_config_has_inter(void)
{
    g_autofree char *path = inter_file("Inter-Regular.otf");
    return path != NULL;
}

static void add_path(GString *xml, const char *element, const char *path)
{
    g_autofree char *text = g_markup_escape_text(path, -1);
    g_string_append_printf(xml, "<%s>%s</%s>", element, text, element);
}

/* On Windows, fontconfig names the cache of a subfolder that it finds itself after stray memory,
 * so it would read those fonts anew at every start, and now and then lose them. */
static void add_subfolders(GString *xml, const char *top)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(top));
    for (guint i = 0; i < folders->len && folders->len < SUBFOLDERS_MAX; i++) {
        g_autoptr(GDir) folder = g_dir_open(folders->pdata[i], 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));) {
            const char *suffix = strrchr(name, '.');
            if (suffix && g_ascii_isalpha(suffix[1])) /* a font, which is not worth a look */
                continue;
            g_autofree char *path = g_build_filename(folders->pdata[i], name, NULL);
            if (!g_file_test(path, G_FILE_TEST_IS_DIR))
                continue;
            add_path(xml, "dir", path);
            g_ptr_array_add(folders, g_steal_pointer(&path));
        }
    }
}

static void add_folder(GString *xml, const char *element, const char *base, const char *name)
{
    if (!base || !g_path_is_absolute(base) || !g_utf8_validate(base, -1, NULL))
        return;
    g_autofree char *path = g_build_filename(base, name, NULL);
    add_path(xml, element, path);
    if (G_IS_DIR_SEPARATOR('\\') && strcmp(element, "dir") == 0)
        add_subfolders(xml, path);
}

/* The system's own caches serve wherever they are up to date. */
static void add_system_fonts(FcConfig *config)
{
    g_autoptr(GString) xml = g_string_new("<fontconfig>");
    add_folder(xml, "dir", "/usr/share", "fonts");
    for (const char *const *base = g_get_system_data_dirs(); *base; base++)
        add_folder(xml, "dir", *base, "fonts");
    add_folder(xml, "dir", g_get_user_data_dir(), "fonts");
    add_folder(xml, "dir", g_get_home_dir(), ".fonts");
    add_folder(xml, "dir", g_getenv("WINDIR"), "Fonts");
    add_folder(xml, "dir", g_getenv("LOCALAPPDATA"), "Microsoft/Windows/Fonts");
    add_folder(xml, "cachedir", g_get_user_cache_dir(), "fontconfig");
    add_folder(xml, "cachedir", "/var/cache", "fontconfig");
    /* Only outlines are drawn. */
    g_string_append(xml, "<selectfont><rejectfont><pattern><patelt name='outline'><bool>false"
                         "</bool></patelt></pattern></rejectfont></selectfont></fontconfig>");
    FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)xml->str, FcFalse);
}

FcConfig *font_config_new(bool system_fonts)
{
    FcConfig *config = FcConfigCreate();
    if (system_fonts)
        add_system_fonts(config);
    FcConfigBuildFonts(config);
    return config;
}

static int font_count(FcConfig *config, FcSetName name)
{
    const FcFontSet *set = FcConfigGetFonts(config, name);
    return set ? set->nfont : 0;
}

/* Under a family of our own, which no installed font can take from it. */
static void add_font(FcConfig *config, const char *path, const char *family)
{
    int first = font_count(config, FcSetApplication);
    if (!path || !FcConfigAppFontAddFile(config, (const FcChar8 *)path))
        return;
    const FcFontSet *set = FcConfigGetFonts(config, FcSetApplication);
    for (int i = first; i < set->nfont; i++) {
        FcPatternDel(set->fonts[i], FC_FAMILY);
        FcPatternAddString(set->fonts[i], FC_FAMILY, (const FcChar8 *)family);
        /* Of a theme's file only the first face has been checked. Pango skips one with no format.
         */
        if (i > first)
            FcPatternDel(set->fonts[i], FC_FONTFORMAT);
    }
}

static void add_families(FcPattern *request, const char *const *families, size_t count)
{
    for (size_t i = 0; i < count && families[i]; i++) {
        FcValue family = {FcTypeString, .u.s = (const FcChar8 *)families[i]};
        FcPatternAddWeak(request, FC_FAMILY, family, FcTrue);
    }
}

static void complete_request(FcPattern *request, gpointer language)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LOCAL_FACES); i++) {
        if (strcmp(LOCAL_FACES[i].language, language) == 0)
            add_families(request, LOCAL_FACES[i].families, G_N_ELEMENTS(LOCAL_FACES[i].families));
    }
    add_families(request, FALLBACKS, G_N_ELEMENTS(FALLBACKS));
    FcPatternAddBool(request, FC_HINTING, FcFalse); /* Pango only measures */
}

PangoFontMap *font_config_make_map(FcConfig *config, const char *theme_file, const char *language)
{
    g_autofree char *regular = inter_file("Inter-Regular.otf");
    g_autofree char *bold = inter_file("Inter-SemiBold.otf");
    add_font(config, theme_file, "Fiveline Theme");
    add_font(config, regular, "Fiveline");
    add_font(config, bold, "Fiveline");
    if (font_count(config, FcSetApplication) + font_count(config, FcSetSystem) == 0)
        return NULL;
    /* A new map reads the system's configuration, unless there is a current one. */
    FcConfigSetCurrent(config);
    PangoFontMap *map = pango_ft2_font_map_new();
    pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(map), complete_request,
                                             g_strdup(language), g_free);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    return map;
}

static void announce_end(gpointer ended)
{
    g_async_queue_push(ended, ended);
    g_async_queue_unref(ended);
}

void font_config_free_map(PangoFontMap *map)
{
    FcConfig *empty = font_config_new(false);
    FcConfigSetCurrent(empty);
    FcConfigDestroy(empty);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), NULL); /* else Pango 1.50 leaks it */
    /* Pango's own threads hold the map while they sort fonts, and must not outlive the program. */
    g_autoptr(GAsyncQueue) ended = g_async_queue_new();
    g_object_set_data_full(G_OBJECT(map), "fiveline-ended", g_async_queue_ref(ended), announce_end);
    g_object_unref(map);
    g_async_queue_timeout_pop(ended, 5 * G_USEC_PER_SEC);
}

/* The text of a label or a field. Offsets count characters, and lines end where the text breaks
 * them, however they are wrapped. */
#include "engine/os/desktop/posix/atk/interfaces.h"
#include "engine/os/desktop/posix/atk/scene.h"

static const char *text_of(void *self)
{
    const Item *item = scene_item(self);
    if (!item)
        return "";
    return item->role == ITEM_TEXT_FIELD ? item->value : item->name;
}

static int character_count(AtkText *self)
{
    return (int)g_utf8_strlen(text_of(self), -1);
}

/* An end of -1 is the text's. */
static char *get_text(AtkText *self, int start, int end)
{
    int count = character_count(self);
    end = end < 0 ? count : MIN(end, count);
    return g_utf8_substring(text_of(self), CLAMP(start, 0, end), end);
}

static gunichar character_at(AtkText *self, int offset)
{
    if (offset < 0 || offset >= character_count(self))
        return 0;
    return g_utf8_get_char(g_utf8_offset_to_pointer(text_of(self), offset));
}

static bool starts_unit(const gunichar *text, int offset, AtkTextGranularity unit)
{
    if (offset == 0 || unit == ATK_TEXT_GRANULARITY_CHAR)
        return true;
    if (unit == ATK_TEXT_GRANULARITY_WORD)
        return g_unichar_isspace(text[offset - 1]) && !g_unichar_isspace(text[offset]);
    return text[offset - 1] == '\n';
}

static char *string_at(AtkText *self, int offset, AtkTextGranularity unit, int *start, int *end)
{
    glong count = 0;
    g_autofree gunichar *text = g_utf8_to_ucs4_fast(text_of(self), -1, &count);
    offset = CLAMP(offset, 0, (int)count);
    for (*start = offset; !starts_unit(text, *start, unit);)
        --*start;
    for (*end = MIN(offset + 1, (int)count); *end < count && !starts_unit(text, *end, unit);)
        ++*end;
    return get_text(self, *start, *end);
}

/* The older form, which Orca still calls. */
static char *text_at(AtkText *self, int offset, AtkTextBoundary boundary, int *start, int *end)
{
    AtkTextGranularity unit = ATK_TEXT_GRANULARITY_LINE;
    if (boundary == ATK_TEXT_BOUNDARY_CHAR)
        unit = ATK_TEXT_GRANULARITY_CHAR;
    else if (boundary == ATK_TEXT_BOUNDARY_WORD_START || boundary == ATK_TEXT_BOUNDARY_WORD_END)
        unit = ATK_TEXT_GRANULARITY_WORD;
    return string_at(self, offset, unit, start, end);
}

static int caret_offset(AtkText *self)
{
    const Item *item = scene_item(self);
    return item ? item->caret : -1;
}

static int selection_count(AtkText *self)
{
    const Item *item = scene_item(self);
    return item && item->caret != item->anchor;
}

static char *get_selection(AtkText *self, int index, int *start, int *end)
{
    const Item *item = scene_item(self);
    *start = *end = 0;
    if (!item || index != 0)
        return NULL;
    *start = MIN(item->caret, item->anchor);
    *end = MAX(item->caret, item->anchor);
    return get_text(self, *start, *end);
}

/* The outline has no place for each character, so every part is where the whole is. */
static void character_extents(AtkText *self, int offset G_GNUC_UNUSED, int *x, int *y, int *width,
                              int *height, AtkCoordType kind)
{
    atk_component_get_extents(ATK_COMPONENT(self), x, y, width, height, kind);
}

void implement_text(void *table, void *unused G_GNUC_UNUSED)
{
    AtkTextIface *text = table;
    text->get_text = get_text;
    text->get_character_count = character_count;
    text->get_character_at_offset = character_at;
    text->get_string_at_offset = string_at;
    text->get_text_at_offset = text_at;
    text->get_caret_offset = caret_offset;
    text->get_n_selections = selection_count;
    text->get_selection = get_selection;
    text->get_character_extents = character_extents;
}

static void set_contents(AtkEditableText *self, const char *text)
{
    scene_request(self, (ReaderRequest){REQUEST_TYPE, .text = text});
}

void implement_editable_text(void *table, void *unused G_GNUC_UNUSED)
{
    ((AtkEditableTextIface *)table)->set_text_contents = set_contents;
}

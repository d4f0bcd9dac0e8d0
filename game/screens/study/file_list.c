#include "game/screens/study/file_list.h"

#include "engine/records/record.h"
#include "game/model/study/files.h"
#include "game/screens/study/rows.h"

#include <string.h>

#define NAME_ID "study.name"

enum { PATH_CHARACTERS_MAX = 4096, FORMATS_SHOWN = 8 };

void file_list_init(FileList *list)
{
    *list = (FileList){0};
    text_field_init(&list->name, PATH_CHARACTERS_MAX);
}

void file_list_free(FileList *list)
{
    text_field_free(&list->name);
    g_free(list->folder);
}

void file_list_enter(FileList *list, const Study *study)
{
    g_autofree char *name = study->files.saving ? study_usual_name(study) : g_strdup("");
    text_field_set(&list->name, name);
    list->name.anchor = 0;
    g_clear_pointer(&list->folder, g_free);
}

static void follow_folder(FileList *list, const Study *study)
{
    const char *folder = study->files.listing.folder;
    if (g_strcmp0(folder, list->folder) == 0)
        return;
    if (!strchr(list->name.text->str, '.') || strchr(list->name.text->str, '/') ||
        g_str_has_suffix(list->name.text->str, "."))
        file_list_enter(list, study); /* the folder's own name was typed */
    g_free(list->folder);
    list->folder = g_strdup(folder);
    list->scroll = (Scroll){0};
}

static void add_entries(Frame *frame, Rect *column, FileList *list)
{
    Gui *gui = frame->gui;
    const StudyFiles *files = &frame->app->study.files;
    const GPtrArray *names = files->listing.names;
    float height = clampf(gui->display.height - (files->saving ? 330.0F : 280.0F), 92, 368);
    Rect area = cut_top(column, height, GAP);
    draw_surface(gui, area, STYLE_FIELD);
    Rect inside = scroll_begin(gui, "study.list", &list->scroll, rect_inset(area, 8, 6));
    if (names->len == 0)
        label(gui, area, _("No game records here"), FONT_BODY, TONE_DIM, ALIGN_CENTER);
    Rows rows = rows_take(gui, &inside, (int)names->len);
    for (int i = rows.first; i < rows.end; i++) {
        g_autofree char *name = g_filename_display_name(names->pdata[i]);
        bool folder = i < files->listing.folder_count;
        if (!draw_row(gui, &rows, i,
                      (Row){gui_format(gui, "study.file.%d", i), name, .leads_on = folder}))
            continue;
        if (files->saving && !folder)
            text_field_set(&list->name, name);
        else
            frame->action = ACT(ACTION_STUDY_PICK, .text = names->pdata[i]);
    }
    scroll_end(gui, inside.y - GAP);
}

/* The name's extension is the choice. */
static void add_formats(Gui *gui, Rect *column, TextField *name)
{
    Button formats[FORMATS_SHOWN];
    const RecordFormat *present = record_format_of(name->text->str, NULL);
    int count = 0;
    int chosen = 0;
    for (; RECORD_FORMATS[count]; count++) {
        g_assert(count < FORMATS_SHOWN);
        const char *extension = RECORD_FORMATS[count]->extension;
        formats[count] = (Button){.id = gui_format(gui, "study.format%s", extension), extension};
        chosen = RECORD_FORMATS[count] == present ? count : chosen;
    }
    int pressed = add_segments(gui, column, formats, count, chosen, GAP);
    if (pressed == NONE_PRESSED)
        return;
    int stem = (int)(name->text->len - (present ? strlen(present->extension) : 0));
    text_field_set(name, gui_format(gui, "%.*s%s", stem, name->text->str, formats[pressed].label));
}

void add_file_list(Frame *frame, Rect *column, FileList *list)
{
    Gui *gui = frame->gui;
    const Study *study = &frame->app->study;
    bool saving = study->files.saving;
    follow_folder(list, study);
    Rect top = add_row(column);
    action_button(frame, cut_left(&top, CONTROL_HEIGHT, GAP),
                  (ActionButton){{"study.up", _("Parent folder"), .icon = ICON_UP},
                                 ACT(ACTION_STUDY_PICK, .text = "..")});
    g_autofree char *folder = g_filename_display_name(list->folder);
    label(gui, top, folder, FONT_SMALL, TONE_DIM, ALIGN_LEFT);
    add_entries(frame, column, list);

    const char *hint = saving ? _("File name") : _("Or type a name or a path");
    bool entered =
        text_field(gui, add_row(column), (Node){NAME_ID, .label = hint}, &list->name, hint);
    if (saving)
        add_formats(gui, column, &list->name);
    bool named = list->name.text->len > 0;
    ActionButton answers[] = {
        {{.id = "study.cancel", _("Cancel")}, ACT(ACTION_STUDY_CANCEL)},
        {{"study.pick", saving ? _("Save") : _("Open"), STYLE_PRIMARY, .disabled = !named},
         ACT(ACTION_STUDY_PICK, .text = list->name.text->str)}};
    add_action_row(frame, column, answers, 2, GAP);
    if (entered && named)
        frame->action = answers[1].action;
    gui->default_focus = NAME_ID;
}

#include "game/screens/study/comment_box.h"

#include <string.h>

void comment_box_init(CommentBox *box)
{
    *box = (CommentBox){.agreed = g_strdup("")};
    text_area_init(&box->area, COMMENT_CHARACTERS_MAX);
}

void comment_box_free(CommentBox *box)
{
    text_field_free(&box->area.field);
    g_free(box->agreed);
}

static void agree(CommentBox *box)
{
    g_free(box->agreed);
    box->agreed = g_strdup(box->area.field.text->str);
}

static void follow(CommentBox *box, const Study *study)
{
    TextField *field = &box->area.field;
    g_autofree char *comment = document_comment(study->document);
    box->version = study->version;
    box->cut = g_utf8_strlen(comment, -1) > COMMENT_CHARACTERS_MAX;
    if (box->cut)
        *g_utf8_offset_to_pointer(comment, COMMENT_CHARACTERS_MAX) = '\0';
    if (strcmp(comment, field->text->str) == 0)
        return;
    text_field_set(field, comment);
    box->area.scroll.offset = 0;
    box->area.shown_caret = field->caret;
    agree(box);
}

void draw_comment_box(Frame *frame, Rect rect, CommentBox *box)
{
    Gui *gui = frame->gui;
    TextField *field = &box->area.field;
    if (box->version != frame->app->study.version)
        follow(box, &frame->app->study);
    if (strcmp(field->text->str, box->agreed) != 0 && box->cut) {
        text_field_set(field, box->agreed);
    } else if (strcmp(field->text->str, box->agreed) != 0) {
        agree(box);
        frame->action = ACT(ACTION_STUDY_COMMENT, .text = box->agreed);
    }
    if (box->cut)
        label(gui, cut_bottom(&rect, 20, 0),
              _("Too long to edit or to show whole. It is all kept."), FONT_SMALL, TONE_DIM,
              ALIGN_LEFT);
    text_area(gui, rect, (Node){COMMENT_ID, .label = _("Comment")}, &box->area,
              _("Add a comment…"));
}

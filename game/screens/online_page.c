#include "game/screens/online_page.h"

#include "engine/net/online.h"

static Panel way_begin(Gui *gui, Rect column, const char *title, const char *text)
{
    Panel panel = panel_begin(gui, column, (Node){.label = title}, STYLE_PANEL, 14);
    add_paragraph(gui, &panel.inside, title, FONT_HEADING, TONE_PLAIN, 2);
    add_paragraph(gui, &panel.inside, text, FONT_BODY, TONE_DIM, 12);
    return panel;
}

static void add_join(Frame *frame, Rect *column, TextField *invitation)
{
    Gui *gui = frame->gui;
    Panel panel = way_begin(gui, *column, _("Join a match"),
                            _("Copy the invitation that you were sent, then paste it here."));
    ActionButton join = {{.id = "join", _("Join"), STYLE_PRIMARY},
                         ACT(ACTION_JOIN, .text = invitation->text->str)};
    if (invitation->text->len == 0)
        join =
            (ActionButton){{.id = "join", _("Paste invitation"), STYLE_PRIMARY}, ACT(ACTION_PASTE)};
    if (text_field(gui, add_row(&panel.inside), (Node){"invitation", .label = _("Invitation")},
                   invitation, _("Invitation")))
        frame->action = join.action;
    action_button(frame, add_row(&panel.inside), join);
    panel_end(gui, &panel, GAP, column, GAP);
}

static void add_host(Frame *frame, Rect *column, const char *title, const char *text,
                     ActionButton host)
{
    Panel panel = way_begin(frame->gui, *column, title, text);
    action_button(frame, add_row(&panel.inside), host);
    panel_end(frame->gui, &panel, GAP, column, GAP);
}

void draw_online_page(Frame *frame, Page *page, TextField *invitation)
{
    Gui *gui = frame->gui;
    Rect area = page_header(frame, _("Play online"), _("Done"), PAGE_WIDTH);
    Rect column = scroll_begin(gui, "page", &page->scroll, area);
    add_join(frame, &column, invitation);
    add_host(frame, &column, _("Host on this computer"),
             _("For a bot or a second window. Nothing else can connect."),
             (ActionButton){{.id = "host", _("Host")}, ACT(ACTION_HOST, ONLINE_THIS_MACHINE)});
    add_host(frame, &column, _("Host for other computers"),
             _("Opens a port on your network until you leave. Whoever has the invitation can join. "
               "The connection is not encrypted."),
             (ActionButton){{.id = "host-network", _("Host on my network")},
                            ACT(ACTION_HOST, ONLINE_OTHER_MACHINES)});
    add_paragraph(gui, &column,
                  _("Online, colours are drawn by lot and there is no take back. Your own match "
                    "waits as it is."),
                  FONT_SMALL, TONE_DIM, 0);
    scroll_end(gui, column.y);
}

#include "game/screens/online_page.h"

#include "engine/net/invitation.h"
#include "engine/words/terms.h"
#include "game/model/online_page.h"
#include "game/screens/terms_form.h"

#include <string.h>

#define ONLINE_WIDTH 920.0F
#define TWO_COLUMNS 760.0F
#define PADDING 14.0F

void online_form_init(OnlineForm *form)
{
    *form = (OnlineForm){.reach = ONLINE_THIS_MACHINE};
    text_field_init(&form->fields[FIELD_NAME], SETTINGS_NAME_LENGTH_MAX);
    text_field_init(&form->fields[FIELD_SERVER], ADDRESS_MAX);
    text_field_init(&form->fields[FIELD_HOST_KEY], TICKET_MAX);
    text_field_init(&form->invitation, ONLINE_INVITATION_MAX);
}

void online_form_free(OnlineForm *form)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        text_field_free(&form->fields[field]);
    text_field_free(&form->invitation);
}

void online_form_enter(OnlineForm *form, const App *app)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        text_field_set(&form->fields[field], online_page_text(app, (OnlineField)field));
    text_field_set(&form->invitation, "");
    form->edits_terms = false;
}

/* Returns whether Enter was pressed in it. */
static bool add_field(Frame *frame, Rect *column, OnlineForm *form, OnlineField field, Node node,
                      const char *placeholder)
{
    TextField *typed = &form->fields[field];
    bool entered = text_field(frame->gui, add_row(column), node, typed, placeholder);
    if (frame->action.kind == ACTION_NONE && gui_has_focus(frame->gui, node.id) &&
        strcmp(typed->text->str, online_page_text(frame->app, field)) != 0)
        frame->action = ACT(ACTION_ONLINE_TEXT, (int)field, .text = typed->text->str);
    return entered;
}

static Panel section_begin(Gui *gui, Rect column, const char *title, const char *text)
{
    Panel panel = panel_begin(gui, column, (Node){.label = title}, STYLE_PANEL, PADDING);
    add_paragraph(gui, &panel.inside, title, FONT_HEADING, TONE_PLAIN, 2);
    add_paragraph(gui, &panel.inside, text, FONT_BODY, TONE_DIM, 12);
    return panel;
}

static void add_name(Frame *frame, Rect *column, OnlineForm *form)
{
    Panel panel = section_begin(frame->gui, *column, _("Your name"), "");
    cut_top(&panel.inside, 6, 0);
    add_field(frame, &panel.inside, form, FIELD_NAME, (Node){"name", .label = _("Your name")},
              _("What your opponent sees"));
    panel_end(frame->gui, &panel, GAP, column, GAP);
}

static void add_join(Frame *frame, Rect *column, TextField *invitation)
{
    Gui *gui = frame->gui;
    Panel panel =
        section_begin(gui, *column, _("Join a match"),
                      _("Paste the invitation that you were sent. You see the rules first."));
    bool entered =
        text_field(gui, add_row(&panel.inside), (Node){"invitation", .label = _("Invitation")},
                   invitation, _("Invitation"));
    bool typed = invitation->text->len > 0;
    ActionButton join = {
        {.id = "join", typed ? _("Open invitation") : _("Paste invitation"), STYLE_PRIMARY},
        typed ? ACT(ACTION_JOIN, .text = invitation->text->str) : ACT(ACTION_PASTE)};
    if (entered)
        frame->action = join.action;
    add_action_button(frame, &panel.inside, join);
    panel_end(gui, &panel, GAP, column, GAP);
}

static void add_stored_match(Frame *frame, Rect *column, int index)
{
    Gui *gui = frame->gui;
    const SavedOnline *stored = online_page_stored(frame->app, index);
    const char *title = gui_format(gui, "%s", stored_online_title(stored).text);
    Panel card = panel_begin(gui, *column, (Node){.label = title}, STYLE_CARD, PADDING);
    add_paragraph(gui, &card.inside, title, FONT_STRONG, TONE_PLAIN, 2);
    add_paragraph(gui, &card.inside, gui_format(gui, "%s", stored_online_details(stored).text),
                  FONT_SMALL, TONE_DIM, 10);
    ActionButton buttons[] = {{{gui_format(gui, "resume.%d", index), _("Resume"), STYLE_PRIMARY,
                                .disabled = stored->unreadable.text[0]},
                               ACT(ACTION_RESUME_ONLINE, index)},
                              {{.id = gui_format(gui, "forget.%d", index), _("Forget")},
                               ACT(ACTION_FORGET_ONLINE, index)}};
    add_action_row(frame, &card.inside, buttons, 2, GAP);
    panel_end(gui, &card, GAP, column, GAP);
}

static void add_stored(Frame *frame, Rect *column)
{
    int count = online_page_stored_count(frame->app);
    if (count > 0)
        add_heading(frame->gui, column, _("Set aside"));
    for (int i = 0; i < count; i++)
        add_stored_match(frame, column, i);
}

static void add_terms(Frame *frame, Rect *column, OnlineForm *form)
{
    Gui *gui = frame->gui;
    Terms *terms = &form->draft.terms;
    *terms = online_page_terms(frame->app);
    g_autofree char *title = terms_title(*terms);
    bool narrow = gui->display.width < NARROW_WINDOW;
    add_paragraph(gui, column, narrow ? title : "", FONT_STRONG, TONE_PLAIN, GAP);
    Rect row = cut_top(column, CONTROL_HEIGHT, 0);
    Button change = {.id = "change", form->edits_terms ? _("Hide") : _("Change…")};
    Rect place = narrow ? row : cut_right(&row, fmaxf(96, button_width(gui, change)), GAP);
    label(gui, row, narrow ? "" : title, FONT_STRONG, TONE_PLAIN, ALIGN_LEFT);
    form->edits_terms ^= button(gui, place, change);
    if (!form->edits_terms)
        return;
    cut_top(column, GAP, 0);
    Panel well =
        panel_begin(gui, rect_inset(*column, narrow ? 4 - PADDING : 0, 0),
                    (Node){.label = _("Rules of the match")}, STYLE_WINDOW, narrow ? 2 : GAP);
    add_game_terms(gui, &well.inside, terms);
    add_clock_terms(gui, &well.inside, &terms->clock);
    panel_end(gui, &well, 4, column, 0);
    if (!terms_equal(*terms, online_page_terms(frame->app)))
        frame->action = ACT(ACTION_ONLINE_TERMS, .plan = &form->draft);
}

static void add_reach(Gui *gui, Rect *column, OnlineReach *reach)
{
    static const char *const hints[] = {
        [ONLINE_THIS_MACHINE] = N_("For a bot or a second window. Nothing else can connect."),
        [ONLINE_OTHER_MACHINES] = N_("Opens a port on your network until you leave. Whoever has "
                                     "the invitation can join. The connection is not encrypted."),
        [ONLINE_SERVER] = N_("For a friend on another network. Whoever runs the Fiveline server "
                             "can give you its address and its host key.")};
    Button places[] = {[ONLINE_THIS_MACHINE] = {.id = "reach.here", _("This computer")},
                       [ONLINE_OTHER_MACHINES] = {.id = "reach.network", _("My network")},
                       [ONLINE_SERVER] = {.id = "reach.server", _("A server")}};
    add_heading(gui, column, _("Where"));
    int pressed = add_choices(gui, column, places, G_N_ELEMENTS(places), (int)*reach);
    if (pressed != NONE_PRESSED)
        *reach = (OnlineReach)pressed;
    add_paragraph(gui, column, _(hints[*reach]), FONT_SMALL, TONE_DIM, 12);
}

static void add_host(Frame *frame, Rect *column, OnlineForm *form)
{
    Gui *gui = frame->gui;
    Panel panel = section_begin(gui, *column, _("Host a match"),
                                _("You get an invitation to send to your opponent."));
    add_terms(frame, &panel.inside, form);
    add_reach(gui, &panel.inside, &form->reach);
    ActionButton host = {{.id = "host", _("Host"), STYLE_PRIMARY},
                         ACT(ACTION_HOST, (int)form->reach)};
    if (form->reach == ONLINE_SERVER) {
        bool entered = add_field(frame, &panel.inside, form, FIELD_SERVER,
                                 (Node){"server", .label = _("Server's address")},
                                 _("Address, such as https://games.example.org"));
        entered |= add_field(frame, &panel.inside, form, FIELD_HOST_KEY,
                             (Node){"host-key", .label = _("Host key")}, _("Host key"));
        host.button.disabled = form->fields[FIELD_SERVER].text->len == 0;
        if (entered && !host.button.disabled)
            frame->action = host.action;
    }
    add_action_button(frame, &panel.inside, host);
    panel_end(gui, &panel, GAP, column, GAP);
}

void draw_online_page(Frame *frame, Page *page, OnlineForm *form)
{
    Gui *gui = frame->gui;
    Rect area = page_header(frame, _("Play online"), _("Done"), ONLINE_WIDTH);
    Rect column = scroll_begin(gui, "page", &page->scroll, area);
    bool split = column.w >= TWO_COLUMNS;
    Rect first = split ? rect_part(column, 0, 2, GAP) : column;
    add_name(frame, &first, form);
    add_join(frame, &first, &form->invitation);
    add_stored(frame, &first);
    Rect second = split ? rect_part(column, 1, 2, GAP) : first;
    add_host(frame, &second, form);
    add_paragraph(gui, &second,
                  _("Online, who opens is drawn by lot and there is no take back. Your own match "
                    "waits as it is."),
                  FONT_SMALL, TONE_DIM, 0);
    scroll_end(gui, fmaxf(first.y, second.y));
}

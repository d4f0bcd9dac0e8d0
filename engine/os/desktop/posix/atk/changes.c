#include "engine/os/desktop/posix/atk/changes.h"

#include "engine/os/desktop/posix/atk/objects.h"

#include <string.h>

static void tell_child(const char *signal, const Item *child)
{
    AtkObject *parent = child->id == WINDOW_ITEM
                            ? scene.application
                            : scene_object(outline_item(scene.outline, child->parent));
    if (parent)
        g_signal_emit_by_name(parent, signal, child->place, scene_object(child));
}

static void remove_items(const Outline *old)
{
    for (int i = old ? old->count - 1 : -1; i >= 0; i--) {
        const Item *item = &old->items[i];
        if (outline_item(scene.outline, item->id))
            continue;
        ItemObject *object = (ItemObject *)scene_object(item);
        tell_child("children-changed::remove", item);
        atk_object_notify_state_change(&object->object, ATK_STATE_DEFUNCT, TRUE);
        g_hash_table_steal(scene.objects, &item->id);
        object->id = NO_ITEM; /* the bridge may hold it while another takes its id */
        g_object_unref(object);
    }
}

/* A reader keeps its own list of children, so one that has changed places leaves and comes back. */
static void add_children(const Outline *old, const Item *parent)
{
    int last_place = -1;
    for (const Item *child = outline_child(scene.outline, parent, 0); child;
         child = outline_item(scene.outline, child->next_sibling)) {
        const Item *before = outline_item(old, child->id);
        if (before && before->place > last_place) {
            last_place = before->place;
            continue;
        }
        if (before)
            tell_child("children-changed::remove", before);
        tell_child("children-changed::add", child);
    }
}

/* Readers echo what was typed or deleted, so only the part that differs is told. */
static void tell_text(AtkObject *object, const char *before, const char *after)
{
    int start = 0;
    for (; *before && g_utf8_get_char(before) == g_utf8_get_char(after); start++) {
        before = g_utf8_next_char(before);
        after = g_utf8_next_char(after);
    }
    const char *ends[] = {before + strlen(before), after + strlen(after)};
    while (ends[0] > before && ends[1] > after &&
           g_utf8_get_char(g_utf8_prev_char(ends[0])) ==
               g_utf8_get_char(g_utf8_prev_char(ends[1]))) {
        ends[0] = g_utf8_prev_char(ends[0]);
        ends[1] = g_utf8_prev_char(ends[1]);
    }
    g_autofree char *removed = g_strndup(before, (gsize)(ends[0] - before));
    g_autofree char *inserted = g_strndup(after, (gsize)(ends[1] - after));
    if (removed[0])
        g_signal_emit_by_name(object, "text-remove", start, (int)g_utf8_strlen(removed, -1),
                              removed);
    if (inserted[0])
        g_signal_emit_by_name(object, "text-insert", start, (int)g_utf8_strlen(inserted, -1),
                              inserted);
}

static void tell_field(AtkObject *object, const Item *before, const Item *item)
{
    tell_text(object, before->value, item->value);
    bool moved = item->caret != before->caret;
    if (moved)
        g_signal_emit_by_name(object, "text-caret-moved", item->caret);
    if ((moved || item->anchor != before->anchor) &&
        (item->anchor != item->caret || before->anchor != before->caret))
        g_signal_emit_by_name(object, "text-selection-changed");
}

static void tell_changes(const Outline *old, const Item *before, const Item *item)
{
    AtkObject *object = scene_object(item);
    if (strcmp(before->name, item->name) != 0)
        g_object_notify(G_OBJECT(object), "accessible-name");
    if (strcmp(before->description, item->description) != 0)
        g_object_notify(G_OBJECT(object), "accessible-description");
    if (before->position != item->position)
        g_object_notify(G_OBJECT(object), "accessible-value");
    if (item->role == ITEM_TEXT_FIELD)
        tell_field(object, before, item);
    guint64 states = item_atk_states(scene.outline, item);
    guint64 changed = states ^ item_atk_states(old, before);
    for (int state = 0; state < ATK_STATE_LAST_DEFINED; state++) {
        if (changed >> state & 1 && state != ATK_STATE_FOCUSED)
            atk_object_notify_state_change(object, (AtkState)state, (states >> state & 1) != 0);
    }
}

static int focus_of(const Outline *outline)
{
    return outline && outline->active && outline->focus != WINDOW_ITEM ? outline->focus : NO_ITEM;
}

static void tell_focus(int id, bool focused)
{
    AtkObject *object = scene_object(outline_item(scene.outline, id));
    if (object)
        atk_object_notify_state_change(object, ATK_STATE_FOCUSED, focused);
}

void changes_show(const Outline *outline)
{
    const Outline *old = scene.outline;
    scene.outline = outline;
    for (int i = 0; i < outline->count; i++) {
        if (scene_object(&outline->items[i]))
            continue;
        ItemObject *object = item_object_new(&outline->items[i]);
        g_hash_table_insert(scene.objects, &object->id, object);
    }
    remove_items(old);
    if (!old)
        tell_child("children-changed::add", &outline->items[0]);
    for (int i = 0; i < outline->count; i++) {
        const Item *before = outline_item(old, outline->items[i].id);
        if (before) {
            add_children(old, &outline->items[i]);
            tell_changes(old, before, &outline->items[i]);
        }
    }
    if (outline->active != (old && old->active))
        g_signal_emit_by_name(scene_object(&outline->items[0]),
                              outline->active ? "activate" : "deactivate");
    if (focus_of(old) != focus_of(outline)) {
        tell_focus(focus_of(old), false);
        tell_focus(focus_of(outline), true);
    }
}

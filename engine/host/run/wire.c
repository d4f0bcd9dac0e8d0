#include "engine/host/run/wire.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/os/paths.h"

#include <string.h>

/* Header and payload together, for one write. */
static GString *pack(WireType type, const void *payload, size_t size)
{
    WireHeader header = {WIRE_MAGIC, type, (uint32_t)size};
    GString *bytes = g_string_new_len((const char *)&header, sizeof header);
    return g_string_append_len(bytes, payload, (gssize)size);
}

static char *make_room(WireMessage *message, size_t size)
{
    if (!message->payload)
        message->payload = g_string_new(NULL);
    return g_string_set_size(message->payload, size)->str;
}

void wire_message_clear(WireMessage *message)
{
    if (message->payload)
        g_string_free(message->payload, TRUE);
    message->payload = NULL;
}

bool wire_unpack(const WireMessage *message, WireType type, void *payload, size_t size)
{
    if (message->type != type || message->payload->len != size)
        return false;
    memcpy(payload, message->payload->str, size);
    return true;
}

static bool header_is_sound(const WireHeader *header)
{
    return header->magic == WIRE_MAGIC && header->type <= WIRE_SINK &&
           header->size <= WIRE_PAYLOAD_MAX;
}

bool wire_tell_parent(Channel *parent, WireType type, const void *payload, size_t size)
{
    g_autoptr(GString) bytes = pack(type, payload, size);
    return channel_write(parent, bytes->str, bytes->len, -1) == CHANNEL_OK;
}

bool wire_hear_parent(Channel *parent, WireMessage *message)
{
    WireHeader header;
    if (channel_read_exactly(parent, &header, sizeof header, -1) != CHANNEL_OK ||
        !header_is_sound(&header))
        return false;
    message->type = (WireType)header.type;
    return channel_read_exactly(parent, make_room(message, header.size), header.size, -1) ==
           CHANNEL_OK;
}

bool wire_start_program(Supervisor *child, const char *name, const char *program,
                        const char *argument, Fault *fault)
{
    g_autofree char *file = g_strconcat(program, PATH_PROGRAM_SUFFIX, NULL);
    g_autofree char *path = path_in(FOLDER_PRIVATE, file);
    /* What it says is shown to the user, so it speaks the parent's language. */
    const char *const plain[] = {path, argument, NULL};
    const char *const translated[] = {path, "--translate", argument, NULL};
    const char *const *argv = i18n_is_started() ? translated : plain;
    return supervisor_start(child, name, &(ChildOptions){.argv = argv, .link = CHILD_PRIVATE},
                            fault);
}

bool wire_start_child(Supervisor *child, const char *name, const char *library, Fault *fault)
{
    return wire_start_program(child, name, "fiveline-plugin-host", library, fault);
}

bool wire_tell_child(Supervisor *child, WireType type, const void *payload, size_t size,
                     Fault *fault)
{
    g_autoptr(GString) bytes = pack(type, payload, size);
    return supervisor_send(child, bytes->str, bytes->len, fault);
}

static bool read_bytes(Supervisor *child, char *bytes, size_t wanted, Fault *fault)
{
    for (size_t done = 0, size; done < wanted; done += size)
        if (!supervisor_read(child, bytes + done, wanted - done, &size, fault))
            return false;
    return true;
}

static bool take_fault(Supervisor *child, const WireMessage *message, Fault *fault)
{
    Fault given;
    if (!wire_unpack(message, WIRE_FAULT, &given, sizeof given))
        return supervisor_nonsense(child, fault);
    given.problem.text[sizeof given.problem.text - 1] = '\0';
    text_copy_clean(fault->problem.text, sizeof fault->problem.text, given.problem.text);
    fault->kind = given.kind == FAULT_REFUSED ? FAULT_REFUSED : FAULT_LOAD;
    return false;
}

bool wire_hear_child(Supervisor *child, WireMessage *message, Fault *fault)
{
    WireHeader header;
    if (!read_bytes(child, (char *)&header, sizeof header, fault))
        return false;
    if (!header_is_sound(&header))
        return supervisor_nonsense(child, fault);
    message->type = (WireType)header.type;
    return read_bytes(child, make_room(message, header.size), header.size, fault) &&
           (message->type != WIRE_FAULT || take_fault(child, message, fault));
}

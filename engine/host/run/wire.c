#include "engine/host/run/wire.h"

#include "engine/base/text.h"

#include <string.h>

enum { CHUNK_SIZE = 16 << 10 };

Buffer wire_pack(WireType type, const void *payload, size_t size)
{
    WireHeader header = {WIRE_MAGIC, type, (uint32_t)size};
    Buffer bytes = {0};
    buffer_append(&bytes, &header, sizeof header);
    if (size > 0)
        buffer_append(&bytes, payload, size);
    return bytes;
}

bool wire_unpack(const Message *message, WireType type, void *payload, size_t size)
{
    if (message->type != type || message->payload.size != size)
        return false;
    memcpy(payload, message->payload.data, size);
    return true;
}

static bool header_is_sound(const WireHeader *header)
{
    return header->magic == WIRE_MAGIC && header->type <= WIRE_SINK &&
           header->size <= WIRE_PAYLOAD_MAX;
}

bool wire_tell_parent(Channel *parent, WireType type, const void *payload, size_t size)
{
    Buffer bytes = wire_pack(type, payload, size);
    bool sent = !bytes.failed && channel_write(parent, bytes.data, bytes.size, -1) == CHANNEL_OK;
    buffer_free(&bytes);
    return sent;
}

bool wire_hear_parent(Channel *parent, Message *message)
{
    WireHeader header;
    char payload[sizeof(Launch) + sizeof(Question)];
    if (channel_read_exactly(parent, &header, sizeof header, -1) != CHANNEL_OK ||
        !header_is_sound(&header) || header.size > sizeof payload ||
        (header.size > 0 && channel_read_exactly(parent, payload, header.size, -1) != CHANNEL_OK))
        return false;
    message->type = (WireType)header.type;
    buffer_truncate(&message->payload, 0);
    buffer_append(&message->payload, payload, header.size);
    return !message->payload.failed;
}

bool wire_start_child(Supervisor *child, const char *name, const char *library, Fault *fault)
{
    Path program = path_plugin_host();
    const char *const argv[] = {program.text, library, NULL};
    return supervisor_start(child, name, &(ChildOptions){.argv = argv, .link = CHILD_PRIVATE},
                            fault);
}

bool wire_tell_child(Supervisor *child, WireType type, const void *payload, size_t size,
                     Fault *fault)
{
    Buffer bytes = wire_pack(type, payload, size);
    bool sent = bytes.failed ? FAULT(fault, FAULT_LOAD, "out of memory for %s", child->name)
                             : supervisor_send(child, bytes.data, bytes.size, fault);
    buffer_free(&bytes);
    return sent;
}

bool wire_nonsense(Supervisor *child, Fault *fault)
{
    child->unruly = true;
    return FAULT(fault, FAULT_ILLEGAL, "%s sent something that makes no sense while %s",
                 child->name, child->errand.activity);
}

static bool read_bytes(Supervisor *child, size_t wanted, Buffer *bytes, Fault *fault)
{
    buffer_truncate(bytes, 0);
    while (bytes->size < wanted && !bytes->failed) {
        char chunk[CHUNK_SIZE];
        size_t size = wanted - bytes->size < sizeof chunk ? wanted - bytes->size : sizeof chunk;
        if (!supervisor_read(child, chunk, size, &size, fault))
            return false;
        buffer_append(bytes, chunk, size);
    }
    return !bytes->failed || FAULT(fault, FAULT_LOAD, "out of memory for %s", child->name);
}

static bool take_fault(Supervisor *child, const Message *message, Fault *fault)
{
    Fault given;
    if (!wire_unpack(message, WIRE_FAULT, &given, sizeof given))
        return wire_nonsense(child, fault);
    given.problem.text[sizeof given.problem.text - 1] = '\0';
    text_copy_clean(fault->problem.text, sizeof fault->problem.text, given.problem.text);
    fault->kind = given.kind == FAULT_REFUSED ? FAULT_REFUSED : FAULT_LOAD;
    return false;
}

bool wire_hear_child(Supervisor *child, Message *message, Fault *fault)
{
    WireHeader header;
    if (!read_bytes(child, sizeof header, &message->payload, fault))
        return false;
    memcpy(&header, message->payload.data, sizeof header);
    if (!header_is_sound(&header))
        return wire_nonsense(child, fault);
    message->type = (WireType)header.type;
    return read_bytes(child, header.size, &message->payload, fault) &&
           (message->type != WIRE_FAULT || take_fault(child, message, fault));
}

/* Messages between the game and fiveline-plugin-host. Both ends come from one build, so structs
 * cross as they are. The child's one argument is the library's path. */
#ifndef ENGINE_HOST_RUN_WIRE_H
#define ENGINE_HOST_RUN_WIRE_H

#include "engine/host/run/backend.h"
#include "engine/host/run/supervisor.h"
#include "engine/theme/builder.h"

/* Raise it when a message changes: the game may be upgraded while it runs. */
enum { WIRE_MAGIC = 0x464c0001 };

typedef enum {
    /* To the child. Each but WIRE_STOP is ended by WIRE_DONE, WIRE_POINT or WIRE_FAULT. */
    WIRE_LIST,     /* answered by WIRE_AI and WIRE_THEME */
    WIRE_DESCRIBE, /* a theme's id; answered by the sink's calls */
    WIRE_START,    /* Launch */
    WIRE_MOVE,     /* Question */
    WIRE_ANALYZE,  /* Question; answered by WIRE_REPORT */
    WIRE_STOP,
    /* To the parent. */
    WIRE_DONE,   /* int32_t: the plugin's status */
    WIRE_FAULT,  /* Fault */
    WIRE_AI,     /* AiEntry */
    WIRE_THEME,  /* ThemeEntry */
    WIRE_POINT,  /* Point */
    WIRE_REPORT, /* Evaluation */
    WIRE_SINK,   /* SinkCall, then its text or bytes */
} WireType;

typedef struct {
    uint32_t magic, type, size;
} WireHeader;

typedef enum { SINK_COLOR, SINK_NUMBER, SINK_TEXT, SINK_FILE, SINK_DATA, SINK_PROBLEM } SinkMethod;

typedef struct {
    uint32_t method;
    uint32_t color;
    double number;
    char name[128];
} SinkCall;

enum { WIRE_PAYLOAD_MAX = sizeof(SinkCall) + THEME_FILE_MAX };

typedef struct {
    WireType type;
    Buffer payload;
} Message;

/* Header and payload together, for one write. The caller frees it. */
Buffer wire_pack(WireType type, const void *payload, size_t size);
/* Copies the payload out, if the message has that type and size. */
bool wire_unpack(const Message *message, WireType type, void *payload, size_t size);

/* The child's end. Both are false once the parent has gone. */
bool wire_tell_parent(Channel *parent, WireType type, const void *payload, size_t size);
bool wire_hear_parent(Channel *parent, Message *message);

/* The parent's end. */
bool wire_start_child(Supervisor *child, const char *name, const char *library, Fault *fault);
bool wire_tell_child(Supervisor *child, WireType type, const void *payload, size_t size,
                     Fault *fault);
/* A WIRE_FAULT becomes the fault. */
bool wire_hear_child(Supervisor *child, Message *message, Fault *fault);
/* Always false: for a message that has no place in the exchange. */
bool wire_nonsense(Supervisor *child, Fault *fault);

#endif

/* Messages between the game and fiveline-plugin-host or fiveline-decoder. Both ends come from one
 * build, so structs cross as they are. */
#ifndef ENGINE_HOST_RUN_WIRE_H
#define ENGINE_HOST_RUN_WIRE_H

#include "engine/host/run/backend.h"
#include "engine/host/run/supervisor.h"
#include "engine/theme/builder.h"
#include "engine/theme/keys.h"

#include <glib.h>

/* Raise it when a message changes: the game may be upgraded while it runs. */
enum { WIRE_MAGIC = 0x464c0005 };

typedef enum {
    /* To the child. Each but WIRE_STOP is ended by WIRE_DONE, WIRE_ANSWER or WIRE_FAULT. */
    WIRE_LIST,     /* answered by WIRE_AI and WIRE_THEME */
    WIRE_DESCRIBE, /* a theme's id; answered by the sink's calls */
    WIRE_START,    /* AiLaunch */
    WIRE_MOVE,     /* Question */
    WIRE_CHOOSE,   /* Question; ended by WIRE_EVENT, or by WIRE_DONE to leave it to the host */
    WIRE_ANALYZE,  /* Question; answered by WIRE_REPORT */
    WIRE_STOP,
    WIRE_DECODE, /* ArtOrder, then a WIRE_FILE; ended by WIRE_DECODED or, for a font, WIRE_DONE */
    WIRE_FILE,   /* its bytes */
    /* To the parent. */
    WIRE_DONE,    /* int32_t: the plugin's status */
    WIRE_FAULT,   /* Fault */
    WIRE_AI,      /* AiEntry */
    WIRE_THEME,   /* ThemeEntry */
    WIRE_ANSWER,  /* Answer */
    WIRE_EVENT,   /* Event */
    WIRE_REPORT,  /* Candidates */
    WIRE_DECODED, /* pixels and then their ArtSize, or a WAV */
    WIRE_SINK,    /* SinkCall, then its text or bytes */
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

typedef struct {
    MediaKind media;
    int32_t side; /* the most pixels that a picture may have across */
} ArtOrder;

typedef struct {
    int32_t width, height;
} ArtSize;

enum { WIRE_PAYLOAD_MAX = 32 << 20 };

/* Start from zero. Hearing fills it. */
typedef struct {
    WireType type;
    GString *payload;
} WireMessage;

void wire_message_clear(WireMessage *message);
/* Copies the payload out, if the message has that type and size. */
bool wire_unpack(const WireMessage *message, WireType type, void *payload, size_t size);

/* The one flag of a child, for its table. */
#define WIRE_TRANSLATE_FLAG(variable)                                                              \
    FLAG_SWITCH("--translate", variable, "give messages in the user's language")

/* The child's end. Both are false once the parent has gone. */
bool wire_tell_parent(Channel *parent, WireType type, const void *payload, size_t size);
bool wire_hear_parent(Channel *parent, WireMessage *message);

/* The parent's end. */
/* `program` is one of the private folder's, and `argument` may be NULL. */
bool wire_start_program(Supervisor *child, const char *name, const char *program,
                        const char *argument, Fault *fault);
bool wire_start_child(Supervisor *child, const char *name, const char *library, Fault *fault);
bool wire_tell_child(Supervisor *child, WireType type, const void *payload, size_t size,
                     Fault *fault);
/* A WIRE_FAULT becomes the fault. */
bool wire_hear_child(Supervisor *child, WireMessage *message, Fault *fault);

#endif

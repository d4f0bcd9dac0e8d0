#include "engine/host/catalog/art.h"

#include "engine/base/i18n.h"
#include "engine/host/run/wire.h"

#include <glib.h>
#include <string.h>

enum { ART_LIMIT_MS = 5000 }; /* for all of a theme's files together */

/* The most pixels a side. A whole look is sharp on a 4K screen, even on the smallest board. */
static const struct {
    int32_t board, sprite;
} SIDES[] = {[ART_WHOLE] = {2048, 512}, [ART_PREVIEW] = {192, 96}};

typedef struct {
    Supervisor child;
    ArtUse use;
    const atomic_bool *stop;
    WireMessage reply;
    Fault fault;
} Decoding;

static bool start_decoder(Decoding *decoding)
{
    if (decoding->child.child)
        return true;
    if (!wire_start_program(&decoding->child, "fiveline-decoder", "fiveline-decoder", NULL,
                            &decoding->fault))
        return false;
    supervisor_begin(
        &decoding->child,
        (Errand){.activity = ACTIVITY_LOADING, .limit_ms = ART_LIMIT_MS, .stop = decoding->stop});
    return true;
}

static bool take_reply(Decoding *decoding, ArtOrder order, Blob *blob)
{
    const WireMessage *reply = &decoding->reply;
    if (order.media == MEDIA_FONT && reply->type == WIRE_DONE)
        return true;
    size_t size = reply->payload->len;
    int side = 0;
    while (order.media != MEDIA_SOUND && side < order.side &&
           (size_t)side * (size_t)side * 4 < size)
        side++;
    if (reply->type != WIRE_DECODED || size == 0 ||
        (order.media != MEDIA_SOUND && (size_t)side * (size_t)side * 4 != size))
        return supervisor_nonsense(&decoding->child, &decoding->fault);
    g_free(blob->bytes);
    blob->bytes = g_memdup2(reply->payload->str, size);
    blob->size = size;
    blob->side = side;
    return true;
}

static bool decode(Decoding *decoding, MediaKind media, Blob *blob)
{
    ArtOrder order = {media, media == MEDIA_BOARD ? SIDES[decoding->use].board
                                                  : SIDES[decoding->use].sprite};
    Supervisor *child = &decoding->child;
    Fault *fault = &decoding->fault;
    return start_decoder(decoding) &&
           wire_tell_child(child, WIRE_DECODE, &order, sizeof order, fault) &&
           wire_tell_child(child, WIRE_FILE, blob->bytes, blob->size, fault) &&
           wire_hear_child(child, &decoding->reply, fault) && take_reply(decoding, order, blob);
}

static bool refuse(const Fault *fault, const ThemeKey *key, const Blob *blob, Problem *problem)
{
    if (fault->kind == FAULT_CRASH)
        return FAIL(problem, _("%s: \"%s\" cannot be used: it is damaged or too intricate (%s)"),
                    key->name, blob->name, fault->problem.text);
    if (fault->kind != FAULT_TIMEOUT)
        return FAIL(problem, _("%s: \"%s\" cannot be used: %s"), key->name, blob->name,
                    fault->problem.text);
    return FAIL(problem, _("%s: \"%s\" takes too long to load (a theme has %d s); simplify it"),
                key->name, blob->name, ART_LIMIT_MS / 1000);
}

bool art_decode(Look *look, ArtUse use, const atomic_bool *stop, Problem *problem)
{
    Decoding decoding = {.use = use, .stop = stop};
    bool good = true;
    for (int asset = 0; good && asset < ASSET_COUNT; asset++) {
        if (use == ART_PREVIEW && asset > ASSET_WHITE)
            look_clear_asset(look, (Asset)asset);
        const ThemeKey *key = theme_key_for(KEY_FILE, asset);
        for (int i = 0; good && i < look->assets[asset].count; i++) {
            Blob *blob = &look->assets[asset].variants[i];
            good = blob->from_default || decode(&decoding, key->media, blob) ||
                   refuse(&decoding.fault, key, blob, problem);
        }
    }
    supervisor_end(&decoding.child);
    wire_message_clear(&decoding.reply);
    return good;
}

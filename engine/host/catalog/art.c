#include "engine/host/catalog/art.h"

#include "engine/base/i18n.h"
#include "engine/host/run/wire.h"

#include <glib.h>
#include <string.h>

/* For all of a theme's files together, and as much again for its music. */
enum { ART_LIMIT_MS = 5000 };

/* The most pixels a side. A whole look is sharp on a 4K screen, even on the smallest board. Where
 * there are many pictures of a kind, each gets fewer, to bound the memory. */
enum {
    BOARD_SIDE = 2048,
    SPRITE_SIDE = 512,
    BACKGROUND_SIDE = 2560,
    STRIP_SIDE = 1024,
    PICTURES_AT_FULL_SIZE = 3,
    PREVIEW_BOARD_SIDE = 192,
    PREVIEW_SPRITE_SIDE = 96,
};

typedef struct {
    Supervisor child;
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
    const char *bytes = reply->payload->str;
    size_t size = reply->payload->len;
    ArtSize pixels = {0};
    if (reply->type != WIRE_DECODED || size <= sizeof pixels)
        return supervisor_nonsense(&decoding->child, &decoding->fault);
    if (media_is_picture(order.media)) {
        size -= sizeof pixels;
        memcpy(&pixels, bytes + size, sizeof pixels);
        if (MIN(pixels.width, pixels.height) < 1 || MAX(pixels.width, pixels.height) > order.side ||
            (size_t)pixels.width * (size_t)pixels.height * 4 != size)
            return supervisor_nonsense(&decoding->child, &decoding->fault);
    }
    g_free(blob->bytes);
    blob->bytes = g_memdup2(bytes, size);
    blob->size = size;
    blob->width = pixels.width;
    blob->height = pixels.height;
    return true;
}

static int32_t side_for(const Look *look, const ThemeKey *key, ArtUse use)
{
    static const int32_t SIDES[MEDIA_FONT + 1] = {[MEDIA_BOARD] = BOARD_SIDE,
                                                  [MEDIA_SPRITE] = SPRITE_SIDE,
                                                  [MEDIA_BACKGROUND] = BACKGROUND_SIDE,
                                                  [MEDIA_STRIP] = STRIP_SIDE};
    if (use == ART_PREVIEW)
        return key->media == MEDIA_BOARD ? PREVIEW_BOARD_SIDE : PREVIEW_SPRITE_SIDE;
    int alike = key->stone ? 1 : look->assets[key->slot].count;
    for (int asset = ASSET_PRINTED_BOARD; asset < ASSET_COUNT; asset++)
        alike +=
            key->slot >= ASSET_PRINTED_BOARD && asset != key->slot && look->assets[asset].count;
    return alike > PICTURES_AT_FULL_SIZE ? SIDES[key->media] * 5 / 8 : SIDES[key->media];
}

static bool decode(Decoding *decoding, ArtOrder order, Blob *blob)
{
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

/* In a child of their own, with its own deadline: the music, or else all the rest. */
static bool decode_part(Look *look, bool music, ArtUse use, const atomic_bool *stop,
                        Problem *problem)
{
    Decoding decoding = {.stop = stop};
    bool good = true;
    for (int asset = 0; good && asset < ASSET_COUNT; asset++) {
        const AssetSet *set = &look->assets[asset];
        if (set->count == 0 || (asset == ASSET_MUSIC) != music)
            continue;
        const ThemeKey *key = theme_key_for(KEY_FILE, asset);
        ArtOrder order = {key->media, side_for(look, key, use)};
        for (int i = 0; good && i < set->count; i++) {
            Blob *blob = &set->variants[i];
            good = blob->bundled || decode(&decoding, order, blob) ||
                   refuse(&decoding.fault, key, blob, problem);
        }
    }
    supervisor_end(&decoding.child);
    wire_message_clear(&decoding.reply);
    return good;
}

bool art_decode(Look *look, ArtUse use, const atomic_bool *stop, Problem *problem)
{
    for (int asset = ASSET_WHITE + 1; use == ART_PREVIEW && asset < ASSET_COUNT; asset++)
        look_clear_asset(look, (Asset)asset);
    if (use == ART_NO_MUSIC)
        look_clear_asset(look, ASSET_MUSIC);
    return decode_part(look, false, use, stop, problem) &&
           decode_part(look, true, use, stop, problem);
}

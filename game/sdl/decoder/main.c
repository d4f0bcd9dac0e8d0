/* fiveline-decoder: decodes the files of somebody else's theme, so that one that takes for ever or
 * crashes a decoder costs the game nothing. engine/host/catalog/art.c is the other end. */
#include "engine/base/flags.h"
#include "engine/host/run/wire.h"
#include "engine/os/program.h"
#include "game/sdl/decoder/font_trial.h"
#include "game/sdl/decoder/samples.h"
#include "game/sdl/raster.h"

/* A few bytes of header can ask for gigabytes. The largest picture needs 64 MiB. */
enum { ALLOCATION_MAX = 256 << 20 };

static void *limited_malloc(size_t size)
{
    return size > ALLOCATION_MAX ? NULL : malloc(size);
}

static void *limited_calloc(size_t count, size_t size)
{
    return count == 0 || size > ALLOCATION_MAX / count ? NULL : calloc(count, size);
}

static void *limited_realloc(void *memory, size_t size)
{
    return size > ALLOCATION_MAX ? NULL : realloc(memory, size);
}

static bool send_pixels(Channel *parent, const Blob *blob, ArtOrder order, Problem *problem)
{
    SDL_Surface *image = raster_draw_at_most(blob, order.side, media_is_square(order.media));
    if (!image)
        return FAIL(problem, "%s", SDL_GetError());
    size_t size = (size_t)image->pitch * (size_t)image->h;
    g_autoptr(GByteArray) reply = g_byte_array_sized_new((guint)(size + sizeof(ArtSize)));
    g_byte_array_append(reply, image->pixels, (guint)size);
    g_byte_array_append(reply, (const guint8 *)&(ArtSize){image->w, image->h}, sizeof(ArtSize));
    wire_tell_parent(parent, WIRE_DECODED, reply->data, reply->len);
    SDL_FreeSurface(image);
    return true;
}

static bool send_samples(Channel *parent, const Blob *blob, Problem *problem)
{
    g_autoptr(GByteArray) wav = samples_decode(blob, problem);
    return wav && wire_tell_parent(parent, WIRE_DECODED, wav->data, wav->len);
}

static bool answer(Channel *parent, ArtOrder order, const Blob *blob, Problem *problem)
{
    if (order.media == MEDIA_SOUND || order.media == MEDIA_MUSIC)
        return send_samples(parent, blob, problem);
    if (order.media == MEDIA_FONT)
        return font_trial(blob, problem) && wire_tell_parent(parent, WIRE_DONE, NULL, 0);
    return send_pixels(parent, blob, order, problem);
}

int main(int argc, char **argv)
{
    Channel *parent = channel_to_parent(NULL);
    program_start(&argc, &argv);
    bool translate = false;
    const Flag flags[] = {WIRE_TRANSLATE_FLAG(&translate), {0}};
    const Usage usage = {.flags = flags,
                         .command = "fiveline-decoder",
                         .synopsis = "",
                         .about =
                             "Decodes a theme for Fiveline, which starts this program itself."};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (!parent)
        return flags_usage_error(&usage, "to try a theme, use 'fiveline-cli check'");
    if (translate)
        program_use_language();
    SDL_SetMainReady();
    SDL_SetMemoryFunctions(limited_malloc, limited_calloc, limited_realloc, free);
    WireMessage message = {0};
    ArtOrder order;
    while (wire_hear_parent(parent, &message) &&
           wire_unpack(&message, WIRE_DECODE, &order, sizeof order) &&
           wire_hear_parent(parent, &message) && message.type == WIRE_FILE) {
        Blob blob = {.bytes = (uint8_t *)message.payload->str, .size = message.payload->len};
        Fault fault = {.kind = FAULT_LOAD};
        if (!answer(parent, order, &blob, &fault.problem))
            wire_tell_parent(parent, WIRE_FAULT, &fault, sizeof fault);
    }
    wire_message_clear(&message);
    channel_free(parent);
    return EXIT_OK;
}

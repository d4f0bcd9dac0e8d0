/* Reading and writing game records, in any of the formats that docs/records.md describes. */
#ifndef ENGINE_RECORDS_RECORD_H
#define ENGINE_RECORDS_RECORD_H

#include "engine/records/formats/format.h"

/* Both go by the content, whatever the extension, and return NULL on failure. `source` names the
 * text in messages; NULL means that it was pasted. */
Replay *record_read(const char *path, ReplayOptions options, Problem *problem);
Replay *record_parse(const char *text, size_t length, const char *source, ReplayOptions options,
                     Problem *problem);

/* Every game of the file, even if the first is refused. `size` is as in ReplayOptions. */
Collection *record_read_collection(const char *path, int size, Problem *problem);
Collection *record_parse_collection(const char *text, size_t length, const char *source, int size,
                                    Problem *problem);

/* Every format, SGF first, then NULL. */
extern const RecordFormat *const RECORD_FORMATS[];
/* By the extension, in any case; or NULL. */
const RecordFormat *record_format_of(const char *path, Problem *problem);
/* Writes the format of the extension, whole or not at all. Fails if the file exists, unless
 * `overwrite`. `losses`, which may be NULL, gains a sentence for each thing that the format does
 * not hold. */
bool record_write(const Replay *replay, const char *path, bool overwrite, GPtrArray *losses,
                  Problem *problem);
/* What record_write would say, with nothing written: for asking the user first. */
bool record_losses(const Replay *replay, const char *path, GPtrArray *losses, Problem *problem);

/* For the clipboard: "h8i9h9", after the size ("size 9: e5f6") unless that is 15; or SGF, if the
 * game starts from a set-up. To be freed. */
char *record_copy_text(const Game *game);

#endif

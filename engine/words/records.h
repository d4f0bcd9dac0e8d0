/* What a record says, as a player reads it. The record itself is the same in every language. */
#ifndef ENGINE_WORDS_RECORDS_H
#define ENGINE_WORDS_RECORDS_H

/* Translates a name that Fiveline gave, such as "You" or "Master 7", and leaves any other alone. */
const char *player_title(const char *name);

typedef struct {
    char text[512];
} DateText;

/* A day such as "2026-03-01" in the language's own form. Other text stays as it is. */
DateText date_title(const char *date);

#endif

#include "game/model/notices.h"

#include "engine/base/text.h"

#include <string.h>

void notices_insert(Notices *notices, int index, NoticeTopic topic, int64_t expires,
                    const char *text)
{
    Notice notice = {.topic = topic, .expires = expires};
    text_copy_clean(notice.sentence.text, sizeof notice.sentence.text, text);
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->items[i].sentence.text, notice.sentence.text) == 0)
            return;
    }
    if (notices->count == NOTICES_MAX)
        notices->count--;
    if (index > notices->count)
        index = notices->count;
    memmove(notices->items + index + 1, notices->items + index,
            (size_t)(notices->count++ - index) * sizeof notice);
    notices->items[index] = notice;
}

void notices_remove(Notices *notices, int index)
{
    if (index < notices->count)
        memmove(notices->items + index, notices->items + index + 1,
                (size_t)(--notices->count - index) * sizeof *notices->items);
}

void notices_withdraw(Notices *notices, NoticeTopic topic)
{
    for (int i = notices->count - 1; i >= 0; i--) {
        if (notices->items[i].topic == topic)
            notices_remove(notices, i);
    }
}

#include "game/model/notices.h"

#include "engine/base/text.h"

#include <glib.h>
#include <string.h>

static NoticeKind kind_of(NoticeTopic topic)
{
    switch (topic) {
    case TOPIC_CONFIRMATION:
        return NOTICE_INFORMATION;
    case TOPIC_START:
    case TOPIC_PLUGINS:
    case TOPIC_OPPONENT:
    case TOPIC_THEME:
    case TOPIC_LISTENING:
        return NOTICE_WARNING;
    default:
        return NOTICE_ERROR;
    }
}

void notices_insert(Notices *notices, int index, NoticeTopic topic, int64_t expires,
                    const char *text)
{
    Notice notice = {.kind = kind_of(topic), .topic = topic, .expires = expires};
    text_copy_clean(notice.sentence.text, sizeof notice.sentence.text, sentence("%s", text).text);
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->items[i].sentence.text, notice.sentence.text) == 0)
            return;
    }
    g_assert(index <= notices->count);
    notices->items = g_renew(Notice, notices->items, notices->count + 1);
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

void notices_free(Notices *notices)
{
    g_free(notices->items);
    *notices = (Notices){0};
}

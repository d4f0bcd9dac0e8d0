#include "tests/model/study.h"

#include "engine/rules/notation.h"

#include <string.h>

void send_study(App *app, StudyMessage message)
{
    app_update(app, MESSAGE(MESSAGE_STUDY, .study = &message));
}

Study *study_with(App *app, const char *record)
{
    app_apply(app, ACT(ACTION_STUDY));
    if (!app->study.files.restored)
        send_study(app, (StudyMessage){.kind = STUDY_RESTORED});
    if (record) {
        Collection *collection = record_parse_collection(record, strlen(record), NULL, 0, NULL);
        assert_non_null(collection);
        send_study(app, (StudyMessage){STUDY_READ, .read = {collection, .path = "/club/a.sgf"}});
    }
    take_effects(app, EFFECT_STUDY);
    return &app->study;
}

Point study_point(const App *app, const char *name)
{
    Point point;
    assert_true(point_parse(name, app->study.key.size, &point) > 0);
    return point;
}

void study_play(App *app, const char *points)
{
    g_auto(GStrv) names = g_strsplit(points, " ", -1);
    for (char **name = names; *name; name++) {
        Point point = study_point(app, *name);
        app_apply(app, ACT(ACTION_STUDY_POINT, point.x, point.y));
    }
}

void report_candidates(App *app, int depth, const char *points)
{
    g_auto(GStrv) names = g_strsplit(points, " ", -1);
    Candidates candidates = {.nodes = 2000000, .elapsed_ms = 1000};
    for (; names[candidates.count]; candidates.count++)
        candidates.lines[candidates.count] =
            (Evaluation){200 - 100 * candidates.count, .depth = depth, .line_length = 1,
                         .line = {study_point(app, names[candidates.count])}};
    send_study(app, (StudyMessage){STUDY_CANDIDATES, .analysis = {app->study.analysis.request.id,
                                                                  &candidates, false}});
}

const char *study_sgf(const App *app)
{
    static GString *text;
    text = g_string_truncate(text ? text : g_string_new(NULL), 0);
    const Document *document = app->study.document;
    g_autoptr(GPtrArray) losses = sentences_new();
    FORMAT_SGF.write(&(Replay){document->collection, .tree = document_tree(document)}, text,
                     losses);
    g_string_erase(text, 0, strchr(text->str, '\n') - text->str);
    g_string_replace(text, "\n", "", 0);
    return g_string_truncate(text, text->len - 1)->str;
}

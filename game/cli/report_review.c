#include "engine/base/flags.h"
#include "engine/review/coach_words.h"
#include "engine/review/words.h"
#include "engine/rules/notation.h"
#include "game/cli/output.h"
#include "game/cli/report.h"

#include <math.h>
#include <stdio.h>

enum { BAR_WIDTH = 20 };

int report_run_review(const char *spec, const Replay *replay, int time_ms, Report *report)
{
    Settings settings;
    output_load_settings(&settings, NULL);
    Problem problem;
    if (!ai_resolve(spec, &settings, &report->ai, &problem))
        return output_error("%s", problem.text);
    ReviewJob *job = review_start(&report->ai, replay, time_ms, NULL, NULL, &problem);
    if (!job)
        return output_error("%s", problem.text);
    review_wait(job);
    review_snapshot(job, &report->review);
    review_free(job);
    if (report->review.state == REVIEW_FAILED)
        return output_error("%s", report->review.problem.text);
    return EXIT_OK;
}

static json_t *line_json(const ReviewLine *line, const Review *review)
{
    return output_json_points(line->moves, line->length, review->size);
}

static json_t *positions_json(const Review *review)
{
    json_t *list = json_array();
    for (int moves = 0; moves <= review->move_count; moves++) {
        const ReviewPosition *position = &review->positions[moves];
        const char *forced = position->forced == STONE_NONE ? NULL : stone_name(position->forced);
        json_array_append_new(list, json_pack("{si si ss?}", "move", moves, "blackPercent",
                                              (int)lround(100 * position->black_chance), "forced",
                                              forced));
    }
    return list;
}

/* The members that say which move is meant. */
static json_t *move_json(const Review *review, int move)
{
    return json_pack("{si ss ss}", "move", move, "color", stone_name(review_mover(review, move)),
                     "at", point_name(review->positions[move].move, review->size).text);
}

static json_t *mistakes_json(const Review *review)
{
    json_t *list = json_array();
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        g_autofree char *text = mistake_words(review, mistake);
        json_t *item = move_json(review, mistake->move);
        json_object_update_new(
            item, json_pack("{ss ss so ss}", "kind", mistake_kind_name(mistake->kind), "better",
                            point_name(mistake->better.moves[0], review->size).text, "line",
                            line_json(&mistake->better, review), "text", text));
        json_array_append_new(list, item);
    }
    return list;
}

static json_t *moment_json(const Review *review, const Moment *moment)
{
    const Reason *reason = &moment->reason;
    g_autofree char *text = moment_words(review, moment);
    PointName better = point_name(moment->better, review->size);
    json_t *item = move_json(review, moment->move);
    json_object_update_new(
        item, json_pack("{ss ss ss? si so ss ss}", "cause", cause_name(reason->cause), "shape",
                        blow_name(reason->blow.kind), "better",
                        moment->advice == ADVICE_NONE ? NULL : better.text, "lineAfter",
                        moment_line_start(moment), "line", line_json(&moment->line, review),
                        "title", moment_title(moment), "text", text));
    return item;
}

static json_t *moments_json(const Review *review)
{
    json_t *list = json_array();
    for (const KeyMoments *key = review->moments; key < review->moments + 2; key++) {
        for (int i = 0; i < key->count; i++)
            json_array_append_new(list, moment_json(review, &key->items[i]));
    }
    return list;
}

json_t *report_review_json(const Report *report)
{
    const Review *review = &report->review;
    json_t *lost = review->lost_after ? move_json(review, review->lost_after) : json_null();
    if (review->lost_after)
        json_object_set_new(lost, "line", line_json(&review->winning_line, review));
    json_t *verdict = json_array();
    for (int i = 0; i < review->verdict_count; i++) {
        g_autofree char *text = remark_words(review, &review->verdict[i]);
        json_array_append_new(verdict, json_string(text));
    }
    return json_pack("{ss so so so so so}", "ai", report->ai.id, "positions",
                     positions_json(review), "mistakes", mistakes_json(review), "lostAfter", lost,
                     "verdict", verdict, "moments", moments_json(review));
}

static void print_graph(const Review *review)
{
    static const char *const MARKS[] = {"slip", "blunder", "losing move", "missed win"};
    const Mistake *next = review->mistakes;
    for (int move = 1; move <= review->move_count; move++) {
        const ReviewPosition *position = &review->positions[move];
        printf("%4d. %s %-4s ", move, stone_name(review_mover(review, move)),
               point_name(review->positions[move].move, review->size).text);
        for (int cell = 0; cell < BAR_WIDTH; cell++)
            putchar(cell < lround(BAR_WIDTH * position->black_chance) ? '#' : '.');
        printf(" %3ld%%%s", lround(100 * position->black_chance),
               position->forced == STONE_NONE ? "" : "!");
        if (next < review->mistakes + review->mistake_count && next->move == move)
            printf("  %s", MARKS[next++->kind]);
        putchar('\n');
    }
}

static void print_line(const char *label, const ReviewLine *line, const Review *review)
{
    printf("%s", label);
    output_points(line->moves, line->length, review->size);
    puts(line->cut ? " ..." : "");
}

static void print_moments(const Review *review, Stone color)
{
    const KeyMoments *key = review_moments(review, color);
    if (key->count > 0)
        printf("\nKey moments for %s:\n", stone_name(color));
    for (const Moment *moment = key->items; moment < key->items + key->count; moment++) {
        g_autofree char *text = moment_words(review, moment);
        printf("%4d. %s. %s\n", moment->move, moment_title(moment), text);
    }
}

void report_print_review(const Report *report)
{
    const Review *review = &report->review;
    printf("\nBlack's chance of winning, as %s sees it (! is proved):\n", report->ai.name);
    print_graph(review);
    printf("\nMistakes:%s\n", review->mistake_count ? "" : " none");
    for (int i = 0; i < review->mistake_count; i++) {
        g_autofree char *text = mistake_words(review, &review->mistakes[i]);
        printf("%4d. %s\n", review->mistakes[i].move, text);
        print_line("      Instead: ", &review->mistakes[i].better, review);
    }
    if (review->winning_line.length > 0) {
        printf("\nThe forced win after move %d", review->lost_after);
        print_line(": ", &review->winning_line, review);
    }
    print_moments(review, STONE_BLACK);
    print_moments(review, STONE_WHITE);
    putchar('\n');
    for (int i = 0; i < review->verdict_count; i++) {
        g_autofree char *text = remark_words(review, &review->verdict[i]);
        puts(text);
    }
}

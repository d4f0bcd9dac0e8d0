/* How many losses the coach explains in shapes, in records such as the arena's. Every reason is
 * checked against the naive rules. Usage: coach_bench MILLISECONDS FILE... */
#include "engine/records/record.h"
#include "engine/review/coach_words.h"
#include "tests/review/confirm.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int losses, in_shapes, decisive_in_shapes, reasons, false_reasons;
} Tally;

static void count_loss(const char *path, const Game *game, const Review *review, Tally *tally)
{
    const KeyMoments *key = review_moments(review, stone_other(result_winner(game->result)));
    bool in_shapes = false;
    for (const Moment *moment = key->items; moment < key->items + key->count; moment++) {
        const char *claim = false_claim(game, moment);
        bool shaped = moment->reason.cause == CAUSE_FOUL || moment->reason.blow.kind != BLOW_NONE;
        g_autofree char *words = moment_words(review, moment);
        printf("%s: %d%s %s. %s\n", path, moment->move, moment->decisive ? "!" : ".",
               moment_title(moment), words);
        if (claim)
            printf("%s: FALSE: %s\n", path, claim);
        in_shapes |= shaped;
        tally->decisive_in_shapes += shaped && moment->decisive;
        tally->reasons += shaped;
        tally->false_reasons += claim != NULL;
    }
    tally->losses++;
    tally->in_shapes += in_shapes;
}

int main(int argc, char **argv)
{
    static Review review;
    Tally tally = {0};
    AiEntry master;
    Problem problem = {"usage: coach_bench MILLISECONDS FILE..."};
    bool fine = argc > 2 && ai_resolve("master", NULL, &master, &problem);
    for (int i = 2; fine && i < argc; i++) {
        g_autoptr(Replay) replay = record_read(argv[i], (ReplayOptions){0}, &problem);
        if (replay && result_winner(replay->game.result) == STONE_NONE)
            continue;
        int time_ms = (int)strtol(argv[1], NULL, 10);
        ReviewJob *job =
            replay ? review_start(&master, replay, time_ms, NULL, NULL, &problem) : NULL;
        fine = job != NULL;
        if (!fine)
            break;
        review_wait(job);
        review_snapshot(job, &review);
        review_free(job);
        count_loss(argv[i], &replay->game, &review, &tally);
    }
    if (!fine)
        fprintf(stderr, "%s\n", problem.text);
    printf("%d losses: %d with a reason in shapes, %d for the move that lost. %d such reasons, "
           "%d false.\n",
           tally.losses, tally.in_shapes, tally.decisive_in_shapes, tally.reasons,
           tally.false_reasons);
    return !fine || tally.false_reasons > 0;
}

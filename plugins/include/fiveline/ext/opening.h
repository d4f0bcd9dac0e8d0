/* AI extension: the steps of an opening, such as Swap2's choice of colour. The host lists every
 * legal choice and the AI names one, so it need not know the openings. Without this extension the
 * host decides the steps, and tells the players that it did. */
#ifndef FIVELINE_EXT_OPENING_H
#define FIVELINE_EXT_OPENING_H

#include <fiveline/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FIVELINE_EXT_OPENING "fiveline.opening/1"

/* A third status, beside FIVELINE_OK and FIVELINE_FAILED: the host decides this step. */
#define FIVELINE_LEAVE_TO_HOST 2

#define FIVELINE_CHOICE_PLACE 1 /* a stone of the request's to_move, at `point` */
#define FIVELINE_CHOICE_SWAP 2  /* take the other colour */
#define FIVELINE_CHOICE_KEEP 3  /* keep own_color */
#define FIVELINE_CHOICE_ADD_TWO                                                                    \
    4                             /* Swap2: place two more stones, and let the other side choose   \
                                   */
#define FIVELINE_CHOICE_DECLARE 5 /* Black will offer `count` fifth moves */
#define FIVELINE_CHOICE_OFFER 6   /* offer `point` as Black's fifth move */
#define FIVELINE_CHOICE_PICK 7    /* let the offer at `point` be Black's fifth move */

/* Like FivelinePoint, it never grows. */
typedef struct FivelineChoice {
    int32_t kind; /* FIVELINE_CHOICE_; pass over one that you do not know */
    FivelinePoint point;
    int32_t count;
} FivelineChoice;

/* It and all it points to live for one call. */
typedef struct FivelineStep {
    uint32_t struct_size;
    int32_t own_color;   /* the colour that this AI holds now; to_move may be the other */
    const char *opening; /* "pro", "swap", "swap2", "rif", "soosyrv8" or "taraguchi10" */
    const FivelineChoice *choices;
    uint32_t choice_count; /* at least 1 */
    uint32_t left;         /* stones or offers to put down in a row, this one included */
    /* 1 if the other side then chooses its colour, so that an even position is best. */
    uint32_t swap_follows;
    uint32_t offer_count;
    const FivelinePoint *offers; /* made so far; they are not among the request's stones */
} FivelineStep;

typedef struct FivelineOpening {
    uint32_t struct_size;
    uint32_t reserved; /* 0 */
    /* Called in place of move for each step of an opening, with the same duties of time. Stores an
     * index into step->choices and returns FIVELINE_OK, or returns FIVELINE_LEAVE_TO_HOST. */
    int32_t (*choose)(void *instance, const FivelineRequest *request, const FivelineStep *step,
                      uint32_t *choice);
} FivelineOpening;

#ifdef __cplusplus
}
#endif

#endif

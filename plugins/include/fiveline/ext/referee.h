/* Host extension: what a stone would do under a rule, so that no AI has to work out Renju's fouls.
 *
 *     const FivelineReferee *referee = fiveline_host_extension(host, FIVELINE_EXT_REFEREE);
 */
#ifndef FIVELINE_EXT_REFEREE_H
#define FIVELINE_EXT_REFEREE_H

#include <fiveline/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FIVELINE_EXT_REFEREE "fiveline.referee/1"

#define FIVELINE_VERDICT_LEGAL 0   /* play goes on */
#define FIVELINE_VERDICT_WIN 1     /* it makes a line that wins */
#define FIVELINE_VERDICT_ILLEGAL 2 /* taken or off the board, or an argument makes no sense */
/* Renju's fouls, which lose. Only Black has them. */
#define FIVELINE_VERDICT_OVERLINE 3
#define FIVELINE_VERDICT_DOUBLE_FOUR 4
#define FIVELINE_VERDICT_DOUBLE_THREE 5

typedef struct FivelineReferee {
    uint32_t struct_size;
    uint32_t reserved; /* 0 */
    /* The verdict on a stone of `color` at `point`. `rule`, `size` and `cells` are as in
     * FivelineRequest, but the board may be any, such as one in your search. Any thread. */
    int32_t (*judge)(uint32_t rule, int32_t size, const uint8_t *cells, FivelinePoint point,
                     int32_t color);
} FivelineReferee;

#ifdef __cplusplus
}
#endif

#endif

#include "engine/net/server/offer_routes.h"

#include "engine/net/server/body.h"
#include "engine/net/server/replies.h"

void answer_progress(Call *call)
{
    reply_progress(call->reply.body, &call->match, call->seat,
                   matches_is_present(call->matches, &call->match, seat_other(call->seat)));
}

void answer_rematch(Call *call)
{
    AnswerBody rematch;
    if (!call->body || !body_read_answer(call->body, &rematch, &call->problem)) {
        call_refuse_body(call);
        return;
    }
    /* An answer about another match is a repeat of one that has had its effect. */
    ChangeStatus status = CHANGE_STORED;
    if (rematch.number == call->match.number) {
        if (rematch.accept && !hosted_match_is_over(&call->match)) {
            call_refuse(call, HTTP_BAD_REQUEST, "still_playing", "the match has not ended");
            return;
        }
        Rematch answer = rematch.accept ? REMATCH_WANTED : REMATCH_DECLINED;
        status =
            matches_answer_rematch(call->matches, &call->match, call->seat, answer, &call->problem);
    }
    if (status == CHANGE_STORED)
        answer_progress(call);
    else
        call_refuse_change(call, status);
}

void answer_draw(Call *call)
{
    AnswerBody draw;
    if (!call->body || !body_read_answer(call->body, &draw, &call->problem))
        call_refuse_body(call);
    else if (draw.number != call->match.number ||
             !hosted_match_answer_draw(&call->match, call->seat, draw.accept) ||
             matches_store_play(call->matches, &call->match, &call->problem))
        answer_progress(call);
    else
        call_refuse_change(call, CHANGE_FAILED);
}

void answer_name(Call *call)
{
    const char *name = NULL;
    if (!call->body || !body_read_name(call->body, &name, &call->problem))
        call_refuse_body(call);
    else if (!hosted_match_set_name(&call->match, call->seat, name) ||
             matches_store(call->matches, &call->match, &call->problem))
        answer_progress(call);
    else
        call_refuse_change(call, CHANGE_FAILED);
}

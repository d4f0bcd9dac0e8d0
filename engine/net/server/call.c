#include "engine/net/server/call.h"

#include "engine/net/server/replies.h"

void call_refuse(Call *call, int status, const char *code, const char *message)
{
    call->reply.status = status;
    reply_error(call->reply.body, code, message);
}

void call_refuse_body(Call *call)
{
    call_refuse(call, HTTP_BAD_REQUEST, "invalid_body", call->problem.text);
}

void call_refuse_change(Call *call, ChangeStatus status)
{
    if (status != CHANGE_FAILED) {
        call_refuse(call, status == CHANGE_NO_ROOM ? HTTP_UNAVAILABLE : HTTP_TOO_MANY_REQUESTS,
                    "too_many_matches", call->problem.text);
        return;
    }
    problem_set(&call->problem, "nothing was changed, as it could not be stored: %s",
                call->problem.text);
    call_refuse(call, HTTP_UNAVAILABLE, "storage_failed", call->problem.text);
}

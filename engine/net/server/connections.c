#include "engine/net/server/connections.h"

#include "engine/base/clock.h"
#include "engine/net/server/replies.h"

#include <microhttpd.h>
#include <stdlib.h>

/* At the limit, a connection that has owed a request for this long makes way for a new one. */
enum { EVICTABLE_MS = 5000 };

void connections_init(Connections *connections, int max_count, int idle_seconds)
{
    connections->max_count = max_count;
    connections->idle_seconds = idle_seconds;
    connections->count = 0;
    for (int i = 0; i < QUEUE_COUNT; i++)
        list_init(&connections->queues[i]);
    for (int i = 0; i < WAIT_BUCKETS; i++)
        list_init(&connections->buckets[i]);
}

static void enqueue(Connections *connections, Connection *connection, int queue)
{
    connection->queued_ms = clock_now_ms();
    list_append(&connections->queues[queue], &connection->queue);
}

static Connection *first_in(Connections *connections, int queue)
{
    Link *list = &connections->queues[queue];
    return list_is_empty(list) ? NULL : LIST_ITEM(list->next, Connection, queue);
}

static void stop_counting(Connections *connections, Connection *connection)
{
    connections->count -= connection->counted;
    connection->counted = false;
}

static void drop(Connections *connections, Connection *connection)
{
    socket_hang_up(connection->socket);
    list_remove(&connection->queue);
    stop_counting(connections, connection);
    connection->refused = true;
}

static bool make_room(Connections *connections)
{
    Connection *oldest = first_in(connections, QUEUE_IDLE);
    if (connections->count >= connections->max_count && oldest &&
        clock_now_ms() - oldest->queued_ms >= EVICTABLE_MS)
        drop(connections, oldest);
    return connections->count < connections->max_count;
}

Connection *connections_add(Connections *connections, struct MHD_Connection *handle, Socket socket)
{
    Connection *connection = calloc(1, sizeof *connection);
    if (!connection)
        return NULL;
    connection->handle = handle;
    connection->socket = socket;
    list_init(&connection->queue);
    list_init(&connection->bucket);
    if (make_room(connections)) {
        connection->counted = true;
        connections->count++;
        connections_renew(connections, connection);
    } else {
        Problem why;
        problem_set(&why, "the server is at its limit of %d connections", connections->max_count);
        connections_refuse(connections, connection, HTTP_UNAVAILABLE, "too_many_connections",
                           why.text);
    }
    return connection;
}

void connections_remove(Connections *connections, Connection *connection)
{
    stop_counting(connections, connection);
    list_remove(&connection->queue);
    list_remove(&connection->bucket);
    event_loop_nudge(&connections->loop, connection->handle);
    buffer_free(&connection->body);
    free(connection);
}

void connections_renew(Connections *connections, Connection *connection)
{
    enqueue(connections, connection, QUEUE_IDLE);
}

/* libmicrohttpd cannot answer in the middle of a body, and when it answers before one it closes the
 * socket, so that a client that is still sending sees a reset and not the reason. So we write the
 * reply ourselves, and let it read on for a moment. */
void connections_refuse(Connections *connections, Connection *connection, int status,
                        const char *code, const char *message)
{
    Buffer body = {0};
    Buffer reply = {0};
    reply_error(&body, code, message);
    buffer_printf(&reply,
                  "HTTP/1.1 %d %s\r\nConnection: close\r\nContent-Type: application/json\r\n"
                  "Content-Length: %d\r\n\r\n%s",
                  status, MHD_get_reason_phrase_for(status), (int)body.size, buffer_text(&body));
    socket_send_last(connection->socket, buffer_text(&reply), reply.size);
    buffer_free(&reply);
    buffer_free(&body);
    stop_counting(connections, connection);
    connection->refused = true;
    enqueue(connections, connection, QUEUE_REFUSED);
}

static Link *bucket_of(Connections *connections, int64_t match_id)
{
    return &connections->buckets[(uint64_t)match_id % WAIT_BUCKETS];
}

void connections_park(Connections *connections, Connection *connection, Wait wait)
{
    connection->wait = wait;
    list_append(bucket_of(connections, wait.match_id), &connection->bucket);
    enqueue(connections, connection, wait.seconds);
    MHD_suspend_connection(connection->handle);
}

static void wake(Connections *connections, Connection *connection)
{
    list_remove(&connection->bucket);
    connections_renew(connections, connection);
    MHD_resume_connection(connection->handle);
    event_loop_nudge(&connections->loop, connection->handle);
}

void connections_wake(Connections *connections, const HostedMatch *match)
{
    Link *bucket = bucket_of(connections, match->id);
    for (Link *link = bucket->next; link != bucket;) {
        Connection *connection = LIST_ITEM(link, Connection, bucket);
        link = link->next;
        if (connection->wait.match_id == match->id && wait_is_over(&connection->wait, match))
            wake(connections, connection);
    }
}

void connections_wake_all(Connections *connections)
{
    for (int queue = 1; queue <= API_WAIT_MAX_SECONDS; queue++) {
        for (Connection *first; (first = first_in(connections, queue));)
            wake(connections, first);
    }
}

static int64_t time_allowed_ms(const Connections *connections, int queue)
{
    if (queue == QUEUE_REFUSED)
        return DEADLINE_MIN_MS;
    return (int64_t)(queue == QUEUE_IDLE ? connections->idle_seconds : queue) * 1000;
}

int64_t connections_enforce_deadlines(Connections *connections)
{
    int64_t now = clock_now_ms();
    int64_t next = now + DEADLINE_MIN_MS;
    for (int queue = 0; queue < QUEUE_COUNT; queue++) {
        int64_t allowed = time_allowed_ms(connections, queue);
        Connection *first;
        while ((first = first_in(connections, queue)) && first->queued_ms + allowed < now) {
            if (queue == QUEUE_IDLE || queue == QUEUE_REFUSED)
                drop(connections, first);
            else
                wake(connections, first);
        }
        if (first && first->queued_ms + allowed < next)
            next = first->queued_ms + allowed + 1;
    }
    return next;
}

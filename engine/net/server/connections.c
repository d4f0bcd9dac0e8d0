#include "engine/net/server/connections.h"

#include "engine/base/clock.h"
#include "engine/net/server/replies.h"

#include <glib.h>
#include <microhttpd.h>
#include <stdlib.h>

/* At the limit, a connection that has owed a request for this long makes way for a new one. */
enum { EVICTABLE_MS = 5000 };

void connections_init(Connections *connections, int max_count, int idle_seconds)
{
    connections->max_count = max_count;
    connections->idle_seconds = idle_seconds;
    connections->count = 0;
    list_init(&connections->surplus);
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

static void wake(Connections *connections, Connection *connection)
{
    list_remove(&connection->bucket);
    list_remove(&connection->surplus);
    connections_renew(connections, connection);
    MHD_resume_connection(connection->handle);
    event_loop_nudge(&connections->loop, connection->handle);
}

/* The wait is answered as if its time had run out, and its connection then closes. */
static void dismiss(Connections *connections, Connection *connection)
{
    connection->dismissed = true;
    stop_counting(connections, connection);
    wake(connections, connection);
}

void connections_check_peers(Connections *connections)
{
    g_autofree Connection **parked = g_new(Connection *, connections->count);
    g_autofree Socket *sockets = g_new(Socket, connections->count);
    g_autofree bool *left = g_new(bool, connections->count);
    int count = 0;
    for (int queue = 1; queue <= API_WAIT_MAX_SECONDS; queue++) {
        Link *list = &connections->queues[queue];
        for (Link *link = list->next; link != list; link = link->next, count++) {
            g_assert(count < connections->count);
            parked[count] = LIST_ITEM(link, Connection, queue);
            sockets[count] = parked[count]->socket;
        }
    }
    sockets_check_peers(sockets, count, left);
    for (int i = 0; i < count; i++) {
        if (left[i])
            dismiss(connections, parked[i]);
    }
    /* So that a flood of newcomers cannot keep us checking. */
    connections->next_peer_check_us = g_get_monotonic_time() + count;
}

static bool is_full(const Connections *connections)
{
    return connections->count >= connections->max_count;
}

static bool make_room(Connections *connections)
{
    if (is_full(connections) && g_get_monotonic_time() >= connections->next_peer_check_us)
        connections_check_peers(connections);
    Connection *oldest = first_in(connections, QUEUE_IDLE);
    if (is_full(connections) && oldest && clock_now_ms() - oldest->queued_ms >= EVICTABLE_MS)
        drop(connections, oldest);
    if (is_full(connections) && !list_is_empty(&connections->surplus))
        dismiss(connections, LIST_ITEM(connections->surplus.next, Connection, surplus));
    return !is_full(connections);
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
    list_init(&connection->surplus);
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
    list_remove(&connection->surplus);
    event_loop_nudge(&connections->loop, connection->handle);
    buffer_free(&connection->body);
    free(connection);
}

void connections_renew(Connections *connections, Connection *connection)
{
    enqueue(connections, connection, connection->dismissed ? QUEUE_REFUSED : QUEUE_IDLE);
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
    Link *bucket = bucket_of(connections, wait.match_id);
    for (Link *link = bucket->previous; link != bucket; link = link->previous) {
        Connection *earlier = LIST_ITEM(link, Connection, bucket);
        if (earlier->wait.match_id == wait.match_id && earlier->wait.slot == wait.slot) {
            list_append(&connections->surplus, &earlier->surplus);
            break;
        }
    }
    list_append(bucket, &connection->bucket);
    enqueue(connections, connection, wait.seconds);
    MHD_suspend_connection(connection->handle);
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

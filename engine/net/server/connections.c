#include "engine/net/server/connections.h"

#include "engine/net/monotonic.h"
#include "engine/net/server/replies.h"
#include "engine/net/server/share.h"

#include <glib.h>
#include <microhttpd.h>

/* At the limit, a connection that has owed a request for this long makes way for a new one. */
enum { EVICTABLE_MS = 5000 };

static GQueue *bucket_of(Connections *connections, int64_t match_id)
{
    return &connections->buckets[(uint64_t)match_id % WAIT_BUCKETS];
}

static void dequeue(Connection *connection)
{
    if (connection->queue)
        g_queue_unlink(g_steal_pointer(&connection->queue), &connection->in_queue);
}

static void enqueue(Connections *connections, Connection *connection, int queue)
{
    dequeue(connection);
    connection->queued_ms = monotonic_ms();
    connection->queue = &connections->queues[queue];
    g_queue_push_tail_link(connection->queue, &connection->in_queue);
}

static void unpark(Connections *connections, Connection *connection)
{
    if (connection->parked)
        g_queue_unlink(bucket_of(connections, connection->wait.match_id), &connection->in_bucket);
    if (connection->surplus)
        g_queue_unlink(&connections->surplus, &connection->in_surplus);
    connection->parked = connection->surplus = false;
}

static Connection *first_in(Connections *connections, int queue)
{
    return g_queue_peek_head(&connections->queues[queue]);
}

static int count_of(const Connections *connections, const char *client)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(connections->counts, client));
}

static void set_counted(Connections *connections, Connection *connection, bool counted)
{
    int change = counted - connection->counted;
    int own = count_of(connections, connection->client) + change;
    if (own > 0) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        g_hash_table_insert(connections->counts, g_strdup(connection->client),
                            GINT_TO_POINTER(own));
    else
        g_hash_table_remove(connections->counts, connection->client);
    connections->count += change;
    connection->counted = counted;
}

static void drop(Connections *connections, Connection *connection)
{
    socket_hang_up(connection->socket);
    dequeue(connection);
    set_counted(connections, connection, false);
    connection->refused = true;
}

static void wake(Connections *connections, Connection *connection)
{
    unpark(connections, connection);
    connections_renew(connections, connection);
    MHD_resume_connection(connection->handle);
    event_loop_wake(&connections->loop, connection->handle);
}

/* The wait is answered as if its time had run out, and its connection then closes. */
static void dismiss(Connections *connections, Connection *connection)
{
    connection->dismissed = true;
    set_counted(connections, connection, false);
    wake(connections, connection);
}

static void note_hang_up(Connections *connections, const Connection *connection)
{
    matches_note_hang_up(connections->matches, connection->wait.match_id, connection->wait.seat,
                         connection->id);
}

void connections_check_peers(Connections *connections)
{
    g_autofree Connection **parked = g_new(Connection *, connections->count);
    g_autofree Socket *sockets = g_new(Socket, connections->count);
    g_autofree bool *left = g_new(bool, connections->count);
    int count = 0;
    for (int queue = 1; queue <= API_WAIT_MAX_SECONDS; queue++) {
        for (GList *link = connections->queues[queue].head; link; link = link->next, count++) {
            g_assert(count < connections->count);
            parked[count] = link->data;
            sockets[count] = parked[count]->socket;
        }
    }
    sockets_check_peers(sockets, count, left);
    for (int i = 0; i < count; i++) {
        if (!left[i])
            continue;
        note_hang_up(connections, parked[i]);
        dismiss(connections, parked[i]);
    }
    /* So that a flood of newcomers cannot keep us checking. */
    connections->next_peer_check_us = g_get_monotonic_time() + count;
}

static bool is_full(const Connections *connections)
{
    return connections->count >= connections->max_count;
}

static bool has_its_share(const Connections *connections, const char *client)
{
    int share = share_of(connections->max_count, connections->per_address, client);
    return share < connections->max_count && count_of(connections, client) >= share;
}

static bool make_room(Connections *connections)
{
    Connection *oldest = first_in(connections, QUEUE_IDLE);
    if (is_full(connections) && oldest && monotonic_ms() - oldest->queued_ms >= EVICTABLE_MS)
        drop(connections, oldest);
    if (is_full(connections) && connections->surplus.head)
        dismiss(connections, connections->surplus.head->data);
    return !is_full(connections);
}

Connection *connections_add(Connections *connections, struct MHD_Connection *handle, Socket socket)
{
    Connection *connection = g_new(Connection, 1);
    *connection = (Connection){.handle = handle,
                               .socket = socket,
                               .id = ++connections->last_id,
                               .body = g_string_new(NULL),
                               .in_queue.data = connection,
                               .in_bucket.data = connection,
                               .in_surplus.data = connection};
    char address[SOCKET_ADDRESS_MAX];
    socket_peer_address(socket, address);
    socket_address_group(address, connection->client);
    if ((is_full(connections) || has_its_share(connections, connection->client)) &&
        g_get_monotonic_time() >= connections->next_peer_check_us)
        connections_check_peers(connections);
    Problem why;
    if (has_its_share(connections, connection->client)) {
        problem_set(&why, "one address may have at most %d connections",
                    count_of(connections, connection->client));
        connections_refuse(connections, connection, HTTP_TOO_MANY_REQUESTS, "too_many_connections",
                           why.text);
    } else if (!make_room(connections)) {
        problem_set(&why, "the server is at its limit of %d connections", connections->max_count);
        connections_refuse(connections, connection, HTTP_UNAVAILABLE, "too_many_connections",
                           why.text);
    } else {
        set_counted(connections, connection, true);
        connections_renew(connections, connection);
    }
    return connection;
}

void connections_remove(Connections *connections, Connection *connection)
{
    /* A client that closes after each request says nothing by closing. */
    if (connection->requests > 1)
        note_hang_up(connections, connection);
    set_counted(connections, connection, false);
    dequeue(connection);
    unpark(connections, connection);
    event_loop_wake(&connections->loop, connection->handle);
    g_string_free(connection->body, TRUE);
    if (connection->reply)
        g_string_free(connection->reply, TRUE);
    g_free(connection);
}

void connections_renew(Connections *connections, Connection *connection)
{
    enqueue(connections, connection, connection->dismissed ? QUEUE_CLOSING : QUEUE_IDLE);
}

/* libmicrohttpd cannot answer in the middle of a body, and when it answers before one it closes the
 * socket, so that a client that is still sending sees a reset and not the reason. So we write the
 * reply ourselves, and let it read on for a moment. */
void connections_refuse(Connections *connections, Connection *connection, int status,
                        const char *code, const char *message)
{
    g_autoptr(GString) body = g_string_new(NULL);
    reply_error(body, code, message);
    g_autofree char *reply =
        g_strdup_printf("HTTP/1.1 %d %s\r\nConnection: close\r\nContent-Type: application/json\r\n"
                        "Content-Length: %d\r\n\r\n%s",
                        status, MHD_get_reason_phrase_for(status), (int)body->len, body->str);
    socket_send_last(connection->socket, reply, strlen(reply));
    set_counted(connections, connection, false);
    connection->refused = true;
    enqueue(connections, connection, QUEUE_CLOSING);
}

void connections_park(Connections *connections, Connection *connection, Wait wait)
{
    connection->wait = wait;
    connection->parked = true;
    GQueue *bucket = bucket_of(connections, wait.match_id);
    for (GList *link = bucket->tail; link; link = link->prev) {
        Connection *earlier = link->data;
        if (earlier->wait.match_id != wait.match_id || earlier->wait.seat != wait.seat)
            continue;
        if (!earlier->surplus)
            g_queue_push_tail_link(&connections->surplus, &earlier->in_surplus);
        earlier->surplus = true;
        break;
    }
    g_queue_push_tail_link(bucket, &connection->in_bucket);
    enqueue(connections, connection, wait.seconds);
    MHD_suspend_connection(connection->handle);
}

void connections_wake(Connections *connections, const Matches *matches, const HostedMatch *match)
{
    for (GList *link = bucket_of(connections, match->id)->head; link;) {
        Connection *connection = link->data;
        link = link->next;
        if (connection->wait.match_id == match->id &&
            (connection->reply = routes_end_wait(matches, &connection->wait, match)))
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
    if (queue == QUEUE_CLOSING)
        return DEADLINE_MIN_MS;
    return (int64_t)(queue == QUEUE_IDLE ? connections->idle_seconds : queue) * 1000;
}

int64_t connections_enforce_deadlines(Connections *connections)
{
    int64_t now = monotonic_ms();
    int64_t next = now + DEADLINE_MIN_MS;
    for (int queue = 0; queue < QUEUE_COUNT; queue++) {
        int64_t allowed = time_allowed_ms(connections, queue);
        Connection *first;
        while ((first = first_in(connections, queue)) && first->queued_ms + allowed < now) {
            if (queue == QUEUE_IDLE || queue == QUEUE_CLOSING)
                drop(connections, first);
            else
                wake(connections, first);
        }
        if (first && first->queued_ms + allowed < next)
            next = first->queued_ms + allowed + 1;
    }
    return next;
}

#include "engine/net/server/http.h"

#include "engine/base/i18n.h"
#include "engine/net/monotonic.h"
#include "engine/net/server/body.h"

#include <glib.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

/* For a request's line and headers. It is most of what a connection costs. */
enum { CONNECTION_MEMORY = 12 * 1024 };
enum { URL_MAX_BYTES = 4096, QUERY_MAX_PARAMETERS = 64 };
enum { CONNECTIONS_PER_DAEMON = 128 };
enum { LAST_REPLIES_MS = 300, LAST_REPLIES_STEP_MS = 2 };

static Connection *connection_of(struct MHD_Connection *handle)
{
    return MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static const char *header(const Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection->handle, MHD_HEADER_KIND, name);
}

static const char *parameter(void *handle, const char *name)
{
    return MHD_lookup_connection_value(handle, MHD_GET_ARGUMENT_KIND, name);
}

static void refuse_if_too_large(Http *http, Connection *connection, unsigned long long size)
{
    if (size <= BODY_MAX_BYTES || connection->refused)
        return;
    Problem why;
    problem_set(&why, "a body may have at most %d bytes", BODY_MAX_BYTES);
    connections_refuse(&http->connections, connection, HTTP_TOO_LARGE, "too_large", why.text);
}

/* libmicrohttpd 0.9 never answers if a query's parameters use up the connection's memory. This is
 * called before it reads them, and the result is what on_request finds in `begun`. */
static void *on_url(void *context, const char *url, struct MHD_Connection *handle)
{
    Http *http = context;
    Connection *connection = connection_of(handle);
    if (!url)
        return NULL;
    int parameters = 1;
    for (const char *at = strchr(url, '?'); at; at = strchr(at + 1, '&'))
        parameters += *at == '&';
    if (parameters <= QUERY_MAX_PARAMETERS && strlen(url) <= URL_MAX_BYTES)
        return NULL;
    Problem why;
    problem_set(&why, "a URL may have at most %d bytes and %d parameters", URL_MAX_BYTES,
                QUERY_MAX_PARAMETERS);
    g_mutex_lock(http->lock);
    if (!connection->refused)
        connections_refuse(&http->connections, connection, HTTP_URL_TOO_LONG, "too_large",
                           why.text);
    g_mutex_unlock(http->lock);
    return NULL;
}

static void add_headers(struct MHD_Response *response, const HttpReply *reply, bool closing)
{
    MHD_add_response_header(response, "Content-Type",
                            reply->plain_text ? "text/plain; charset=utf-8" : "application/json");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    if (reply->allow)
        MHD_add_response_header(response, "Allow", reply->allow);
    if (reply->status == HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (closing)
        MHD_add_response_header(response, "Connection", "close");
}

static bool send_reply(Http *http, Connection *connection, HttpReply *reply)
{
    struct MHD_Response *response = MHD_create_response_from_buffer_with_free_callback(
        reply->body->len, reply->body->str, g_free);
    g_assert(response);
    g_string_free(reply->body, FALSE);
    add_headers(response, reply, http->stopping || connection->dismissed);
    connections_renew(&http->connections, connection);
    bool queued = MHD_queue_response(connection->handle, reply->status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}

/* Runs a second time for a wait, once that is woken. */
static bool answer(Http *http, Connection *connection, const char *method, const char *path)
{
    if (connection->reply)
        return send_reply(
            http, connection,
            &(HttpReply){.status = HTTP_OK, .body = g_steal_pointer(&connection->reply)});
    HttpRequest request = {
        .method = method,
        .path = path,
        .authorization = header(connection, "Authorization"),
        .host = header(connection, "Host"),
        .origin = header(connection, "Origin"),
        .forwarded = header(connection, "Forwarded") || header(connection, "X-Forwarded-For"),
        .forwarded_for = header(connection, "X-Forwarded-For"),
        .client = connection->client,
        .body = connection->body,
        .parameter = parameter,
        .context = connection->handle,
        .may_wait = !connection->answering && !http->stopping,
        .connection_id = connection->id,
    };
    http->answering += !connection->answering;
    connection->requests += !connection->answering;
    connection->answering = true;
    HttpReply reply = routes_answer(&http->routes, &request);
    connection->wait = reply.wait;
    if (reply.status != STATUS_WAITING)
        return send_reply(http, connection, &reply);
    connections_park(&http->connections, connection, reply.wait);
    return true;
}

/* Called for the headers, for each piece of the body, and at the end of the request. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **begun)
{
    (void)version;
    Http *http = context;
    Connection *connection = connection_of(handle);
    bool keep = true;
    g_mutex_lock(http->lock);
    if (!*begun) {
        *begun = connection;
        const char *length = header(connection, "Content-Length");
        refuse_if_too_large(http, connection, length ? strtoull(length, NULL, 10) : 0);
    } else if (*piece_size > 0) {
        refuse_if_too_large(http, connection, connection->body->len + *piece_size);
        if (!connection->refused)
            g_string_append_len(connection->body, piece, (gssize)*piece_size);
        *piece_size = 0;
    } else {
        keep = !connection->refused && answer(http, connection, method, path);
    }
    g_mutex_unlock(http->lock);
    return keep ? MHD_YES : MHD_NO;
}

static void on_request_end(void *context, struct MHD_Connection *handle, void **begun,
                           enum MHD_RequestTerminationCode reason)
{
    (void)handle;
    (void)reason;
    Http *http = context;
    Connection *connection = *begun;
    if (!connection)
        return;
    g_mutex_lock(http->lock);
    http->answering -= connection->answering;
    connection->answering = false;
    g_string_truncate(connection->body, 0);
    g_mutex_unlock(http->lock);
}

static void on_connection(void *context, struct MHD_Connection *handle, void **connection,
                          enum MHD_ConnectionNotificationCode event)
{
    Http *http = context;
    g_mutex_lock(http->lock);
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        Socket socket =
            (Socket)MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *connection = connections_add(&http->connections, handle, socket);
    } else {
        connections_remove(&http->connections, *connection);
    }
    g_mutex_unlock(http->lock);
}

static struct MHD_Daemon *start_daemon(Http *http, unsigned mode, Socket listening, int limit)
{
    /* Without MHD_USE_ERROR_LOG: its messages could quote a request, and so a ticket. */
    // clang-format off
    return MHD_start_daemon(mode | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, http,
        MHD_OPTION_LISTEN_SOCKET, (MHD_socket)listening,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)limit,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_URI_LOG_CALLBACK, on_url, http,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, http,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
        MHD_OPTION_END);
    // clang-format on
}

bool http_start(Http *http, Socket listening, Problem *problem)
{
    EventLoop *loop = &http->connections.loop;
    bool epoll = MHD_is_feature_supported(MHD_FEATURE_EPOLL) == MHD_YES;
    unsigned mode = epoll ? MHD_USE_EPOLL : MHD_USE_AUTO_INTERNAL_THREAD;
    int limit = http->connections.max_count + HTTP_SPARE_CONNECTIONS;
    int count = epoll ? 1 + limit / CONNECTIONS_PER_DAEMON : 1;
    if (count > DAEMONS_MAX)
        count = DAEMONS_MAX;
    g_mutex_lock(http->lock);
    for (int i = 0; i < count && loop->daemon_count == i; i++) {
        loop->daemons[i] = start_daemon(http, mode, listening, (limit + i) / count);
        loop->daemon_count += loop->daemons[i] != NULL;
    }
    g_mutex_unlock(http->lock);
    if (loop->daemon_count < count)
        return FAIL(problem, _("the HTTP server cannot start"));
    return !epoll || event_loop_start(loop, problem);
}

void http_stop(Http *http)
{
    EventLoop *loop = &http->connections.loop;
    if (loop->daemon_count == 0)
        return;
    int64_t deadline = monotonic_ms() + LAST_REPLIES_MS;
    g_mutex_lock(http->lock);
    http->stopping = true;
    connections_wake_all(&http->connections);
    while (http->answering > 0 && monotonic_ms() < deadline) {
        g_mutex_unlock(http->lock);
        g_usleep(LAST_REPLIES_STEP_MS * G_TIME_SPAN_MILLISECOND);
        g_mutex_lock(http->lock);
    }
    g_mutex_unlock(http->lock);
    event_loop_stop(loop);
    /* Only the last to stop may close the socket that they share. */
    for (int i = loop->daemon_count - 1; i >= 0; i--) {
        if (i > 0)
            MHD_quiesce_daemon(loop->daemons[i]);
        MHD_stop_daemon(loop->daemons[i]);
    }
}

#include "engine/net/client/client.h"

#include "engine/base/i18n.h"
#include "engine/net/monotonic.h"
#include "engine/os/network/certificates.h"

#include <curl/curl.h>
#include <glib.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { REPLY_MAX_BYTES = 1 << 20, CONNECT_TIMEOUT_MS = 5000, FIRST_BACKOFF_MS = 100 };
/* curl_multi_poll returns sooner whenever there is something to do. */
enum { POLL_MS = 1000 };

struct Client {
    char *address;
    CURLM *multi; /* for its wake-up call: a plain transfer cannot be ended from outside */
    CURL *easy;
    struct curl_slist *headers;
    GString *reply;
    char error[CURL_ERROR_SIZE];
    atomic_bool cancelled;
};

static size_t receive(char *bytes, size_t unit, size_t count, void *context)
{
    GString *reply = context;
    if (reply->len + unit * count > REPLY_MAX_BYTES)
        return 0;
    g_string_append_len(reply, bytes, (gssize)(unit * count));
    return unit * count;
}

/* Redirects stay off, so the ticket goes to the given server alone. */
static void set_options(Client *client)
{
    CURL *easy = client->easy;
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "Fiveline/" FIVELINE_VERSION);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, client->reply);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, client->error);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
#if LIBCURL_VERSION_NUM >= 0x075700
    /* Or a cancelled call would wait for a name that is slow to resolve. */
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
#endif
    if (address_is_nearby(client->address))
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
    const char *chosen = g_getenv("CURL_CA_BUNDLE");
    const char *certificates = chosen && *chosen ? chosen : certificates_file();
    if (certificates)
        curl_easy_setopt(easy, CURLOPT_CAINFO, certificates);
}

void client_set_ticket(Client *client, const char *ticket)
{
    g_autofree char *bearer = g_strconcat("Authorization: Bearer ", ticket, NULL);
    const char *lines[] = {"Content-Type: application/json", "Accept: application/json",
                           *ticket ? bearer : NULL};
    struct curl_slist *headers = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(lines) && lines[i]; i++)
        headers = curl_slist_append(headers, lines[i]);
    g_assert(headers);
    curl_easy_setopt(client->easy, CURLOPT_HTTPHEADER, headers);
    curl_slist_free_all(client->headers);
    client->headers = headers;
}

Client *client_open(const Invitation *invitation, Problem *problem)
{
    static bool started;
    started = started || curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
    if (!started) {
        problem_set(problem, _("libcurl cannot start"));
        return NULL;
    }
    Client *client = g_new0(Client, 1);
    client->address = g_strdup(invitation->address);
    client->reply = g_string_new(NULL);
    client->multi = curl_multi_init();
    client->easy = curl_easy_init();
    g_assert(client->multi && client->easy);
    client_set_ticket(client, invitation->ticket);
    set_options(client);
    return client;
}

void client_close(Client *client)
{
    if (!client)
        return;
    curl_easy_cleanup(client->easy);
    curl_multi_cleanup(client->multi);
    curl_slist_free_all(client->headers);
    g_string_free(client->reply, TRUE);
    g_free(client->address);
    g_free(client);
}

static CURLcode transfer(Client *client)
{
    if (curl_multi_add_handle(client->multi, client->easy) != CURLM_OK)
        return CURLE_OUT_OF_MEMORY;
    int running = 1;
    while (!client->cancelled && curl_multi_perform(client->multi, &running) == CURLM_OK && running)
        curl_multi_poll(client->multi, NULL, 0, POLL_MS, NULL);
    int left = 0;
    const CURLMsg *message = curl_multi_info_read(client->multi, &left);
    CURLcode code = message ? message->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(client->multi, client->easy);
    return code;
}

static bool is_hopeless(CURLcode code)
{
    return code == CURLE_URL_MALFORMAT || code == CURLE_UNSUPPORTED_PROTOCOL ||
           code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE ||
           code == CURLE_WRITE_ERROR;
}

static void judge_failure(const Client *client, CURLcode code, Response *response)
{
    response->outcome = is_hopeless(code) ? CALL_REFUSED : CALL_RETRY;
    if (client->cancelled)
        response->outcome = CALL_CANCELLED;
    if (code == CURLE_WRITE_ERROR)
        problem_set(&response->problem, _("the reply is larger than %d MiB"),
                    REPLY_MAX_BYTES >> 20);
    else
        problem_set(&response->problem, "%s",
                    client->error[0] ? client->error : curl_easy_strerror(code));
}

static void judge_reply(const Client *client, Response *response)
{
    long status = 0;
    curl_easy_getinfo(client->easy, CURLINFO_RESPONSE_CODE, &status);
    response->status = (int)status;
    json_t *json = json_loadb(client->reply->str, client->reply->len, 0, NULL);
    if (status < HTTP_REDIRECTION) {
        response->json = json;
        return;
    }
    bool passing = status >= HTTP_SERVER_ERROR || status == HTTP_TOO_MANY_REQUESTS ||
                   status == HTTP_REQUEST_TIMEOUT;
    response->outcome = passing ? CALL_RETRY : CALL_REFUSED;
    const json_t *error = json_object_get(json, "error");
    const char *message =
        json_string_value(json_is_object(error) ? json_object_get(error, "message") : error);
    if (message)
        problem_set(&response->problem, _("the server answered %ld: %s"), status, message);
    else
        problem_set(&response->problem, _("the server answered %ld"), status);
    json_decref(json);
}

Response client_call(Client *client, const char *route, const char *body, int64_t timeout_ms)
{
    g_autofree char *url = g_strconcat(client->address, "/v1/", route, NULL);
    curl_easy_setopt(client->easy, CURLOPT_URL, url);
    curl_easy_setopt(client->easy, CURLOPT_TIMEOUT_MS, (long)timeout_ms);
    if (body)
        curl_easy_setopt(client->easy, CURLOPT_COPYPOSTFIELDS, body);
    else
        curl_easy_setopt(client->easy, CURLOPT_HTTPGET, 1L);
    g_string_truncate(client->reply, 0);
    client->error[0] = '\0';

    Response response = {.outcome = CALL_OK};
    CURLcode code = transfer(client);
    if (code == CURLE_OK)
        judge_reply(client, &response);
    else
        judge_failure(client, code, &response);
    return response;
}

Response client_post(Client *client, const char *route, json_t *body, int64_t timeout_ms)
{
    char *text = json_dumps(body, JSON_COMPACT);
    json_decref(body);
    g_assert(text);
    Response response = client_call(client, route, text, timeout_ms);
    free(text);
    return response;
}

void client_cancel(Client *client)
{
    client->cancelled = true;
    curl_multi_wakeup(client->multi);
}

bool client_pause(Client *client, int64_t ms)
{
    int64_t end = monotonic_ms() + ms;
    for (int64_t left = ms; left > 0 && !client->cancelled; left = end - monotonic_ms())
        curl_multi_poll(client->multi, NULL, 0, (int)left, NULL);
    return !client->cancelled;
}

int64_t client_backoff_ms(int failures, int64_t longest_ms)
{
    int64_t ms = FIRST_BACKOFF_MS;
    for (int i = 1; i < failures && ms < longest_ms; i++)
        ms *= 2;
    if (ms > longest_ms)
        ms = longest_ms;
    return ms - g_random_int_range(0, (gint32)(ms / 4 + 1));
}

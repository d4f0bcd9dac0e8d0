#include "engine/net/client/client.h"

#include "engine/base/buffer.h"
#include "engine/base/clock.h"
#include "engine/base/entropy.h"
#include "engine/base/text.h"
#include "engine/os/network/certificates.h"

#include <curl/curl.h>
#include <glib.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { REPLY_MAX_BYTES = 1 << 20, CONNECT_TIMEOUT_MS = 5000, FIRST_BACKOFF_MS = 100 };
/* curl_multi_poll returns sooner whenever there is something to do. */
enum { POLL_MS = 1000 };

struct Client {
    char address[ADDRESS_MAX];
    CURLM *multi; /* for its wake-up call: a plain transfer cannot be ended from outside */
    CURL *easy;
    struct curl_slist *headers;
    Buffer reply;
    char error[CURL_ERROR_SIZE];
    atomic_bool cancelled;
};

static size_t receive(char *bytes, size_t unit, size_t count, void *context)
{
    Buffer *reply = context;
    if (reply->size + unit * count > REPLY_MAX_BYTES)
        return 0;
    buffer_append(reply, bytes, unit * count);
    return reply->failed ? 0 : unit * count;
}

static bool add_header(Client *client, const char *name, const char *value)
{
    Buffer line = {0};
    buffer_printf(&line, "%s%s", name, value);
    struct curl_slist *headers = line.failed ? NULL : curl_slist_append(client->headers, line.data);
    buffer_free(&line);
    if (headers)
        client->headers = headers;
    return headers != NULL;
}

/* Redirects stay off, so the ticket goes to the given server alone. */
static void set_options(Client *client)
{
    CURL *easy = client->easy;
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, client->headers);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "Fiveline/" FIVELINE_VERSION);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &client->reply);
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

Client *client_open(const Invitation *invitation, Problem *problem)
{
    static bool started;
    started = started || curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
    Client *client = started ? calloc(1, sizeof *client) : NULL;
    if (client && (client->multi = curl_multi_init()) && (client->easy = curl_easy_init()) &&
        add_header(client, "Authorization: Bearer ", invitation->ticket) &&
        add_header(client, "Content-Type: ", "application/json") &&
        add_header(client, "Accept: ", "application/json")) {
        text_copy(client->address, sizeof client->address, invitation->address);
        set_options(client);
        return client;
    }
    problem_set(problem, "cannot start libcurl");
    client_close(client);
    return NULL;
}

void client_close(Client *client)
{
    if (!client)
        return;
    curl_easy_cleanup(client->easy);
    curl_multi_cleanup(client->multi);
    curl_slist_free_all(client->headers);
    buffer_free(&client->reply);
    free(client);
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
    response->outcome = is_hopeless(code) ? OUTCOME_REFUSED : OUTCOME_RETRY;
    if (client->cancelled)
        response->outcome = OUTCOME_CANCELLED;
    if (code == CURLE_WRITE_ERROR)
        problem_set(&response->problem, "the reply is larger than %d bytes", REPLY_MAX_BYTES);
    else
        text_copy_clean(response->problem.text, sizeof response->problem.text,
                        client->error[0] ? client->error : curl_easy_strerror(code));
}

static void judge_reply(const Client *client, Response *response)
{
    long status = 0;
    curl_easy_getinfo(client->easy, CURLINFO_RESPONSE_CODE, &status);
    response->status = (int)status;
    json_t *json = json_loadb(buffer_text(&client->reply), client->reply.size, 0, NULL);
    if (status < HTTP_REDIRECTION) {
        response->json = json;
        return;
    }
    bool passing = status >= HTTP_SERVER_ERROR || status == HTTP_TOO_MANY_REQUESTS ||
                   status == HTTP_REQUEST_TIMEOUT;
    response->outcome = passing ? OUTCOME_RETRY : OUTCOME_REFUSED;
    const json_t *error = json_object_get(json, "error");
    char message[200];
    text_copy_clean(
        message, sizeof message,
        json_string_value(json_is_object(error) ? json_object_get(error, "message") : error));
    problem_set(&response->problem, "the server answered %ld%s%s", status, *message ? ": " : "",
                message);
    json_decref(json);
}

Response client_call(Client *client, const char *route, const char *body, int64_t timeout_ms)
{
    char url[2 * ADDRESS_MAX];
    snprintf(url, sizeof url, "%s/v1/%s", client->address, route);
    curl_easy_setopt(client->easy, CURLOPT_URL, url);
    curl_easy_setopt(client->easy, CURLOPT_TIMEOUT_MS, (long)timeout_ms);
    if (body)
        curl_easy_setopt(client->easy, CURLOPT_COPYPOSTFIELDS, body);
    else
        curl_easy_setopt(client->easy, CURLOPT_HTTPGET, 1L);
    buffer_free(&client->reply);
    client->error[0] = '\0';

    Response response = {.outcome = OUTCOME_OK};
    CURLcode code = transfer(client);
    if (code == CURLE_OK)
        judge_reply(client, &response);
    else
        judge_failure(client, code, &response);
    return response;
}

void client_cancel(Client *client)
{
    client->cancelled = true;
    curl_multi_wakeup(client->multi);
}

bool client_pause(Client *client, int64_t ms)
{
    int64_t end = clock_now_ms() + ms;
    for (int64_t left = ms; left > 0 && !client->cancelled; left = end - clock_now_ms())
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
    return ms - (int64_t)(entropy_seed() % (uint64_t)(ms / 4 + 1));
}

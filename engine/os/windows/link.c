#include "engine/os/windows/link.h"

#include <glib.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 4096, CANCEL_WAIT_MS = 100 };

struct Link {
    HANDLE input;
    HANDLE output;
    HANDLE process;
    /* An ordinary handle has no timeout, so a thread reads it into `chunk`. */
    HANDLE reader;
    DWORD chunk_size;
    char chunk[CHUNK_SIZE];
};

void handle_close(HANDLE *handle)
{
    if (*handle)
        CloseHandle(*handle);
    *handle = NULL;
}

Link *link_create(HANDLE input, HANDLE output, HANDLE process)
{
    Link *link = g_new(Link, 1);
    *link = (Link){.input = input, .output = output, .process = process};
    return link;
}

void link_close_writing(Link *link)
{
    handle_close(&link->output);
}

void link_free(Link *link)
{
    if (!link)
        return;
    link_close_writing(link);
    if (link->reader) {
        CancelSynchronousIo(link->reader);
        /* A read that will not end still uses the link. */
        if (WaitForSingleObject(link->reader, CANCEL_WAIT_MS) != WAIT_OBJECT_0)
            return;
    }
    handle_close(&link->reader);
    handle_close(&link->input);
    g_free(link);
}

static LONG WINAPI end_at_once(EXCEPTION_POINTERS *exception)
{
    TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

static void end_as_aborted(int number)
{
    (void)number;
    _Exit(ABORTED_CODE);
}

Link *link_to_parent(void)
{
    STARTUPINFOA startup;
    GetStartupInfoA(&startup);
    HANDLE input;
    HANDLE output;
    if (!startup.lpTitle || sscanf(startup.lpTitle, PRIVATE_TITLE, &input, &output) != 2)
        return NULL;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter(end_at_once);
    signal(SIGABRT, end_as_aborted);
    SetHandleInformation(input, HANDLE_FLAG_INHERIT, 0);
    SetHandleInformation(output, HANDLE_FLAG_INHERIT, 0);
    return link_create(input, output, NULL);
}

static HANDLE copy_standard(DWORD stream)
{
    HANDLE self = GetCurrentProcess();
    HANDLE copy = NULL;
    DuplicateHandle(self, GetStdHandle(stream), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return copy;
}

Link *link_to_stdio(void)
{
    return link_create(copy_standard(STD_INPUT_HANDLE), copy_standard(STD_OUTPUT_HANDLE), NULL);
}

/* Waits for a read or write that has been issued, and calls it off if it takes too long. */
static ChannelStatus finish(const Link *link, HANDLE pipe, OVERLAPPED *operation, bool done,
                            DWORD *count, Deadline deadline)
{
    *count = 0;
    ChannelStatus status = CHANNEL_CLOSED;
    if (done || GetLastError() == ERROR_IO_PENDING) {
        HANDLE awaited[] = {operation->hEvent, link->process};
        DWORD woken = WaitForMultipleObjects(2, awaited, FALSE, (DWORD)deadline_left_ms(deadline));
        if (woken != WAIT_OBJECT_0)
            CancelIoEx(pipe, operation);
        if (GetOverlappedResult(pipe, operation, count, TRUE))
            status = CHANNEL_OK;
        else if (woken == WAIT_TIMEOUT)
            status = CHANNEL_TIMEOUT;
    }
    handle_close(&operation->hEvent);
    return status;
}

static DWORD WINAPI read_chunk(void *context)
{
    Link *link = context;
    if (!ReadFile(link->input, link->chunk, CHUNK_SIZE, &link->chunk_size, NULL))
        link->chunk_size = 0;
    return 0;
}

static ChannelStatus fill_chunk(Link *link, Deadline deadline)
{
    DWORD waiting = 0;
    if (!link->reader && PeekNamedPipe(link->input, NULL, 0, NULL, &waiting, NULL) && waiting) {
        read_chunk(link);
    } else {
        if (!link->reader)
            link->reader = CreateThread(NULL, 0, read_chunk, link, 0, NULL);
        if (WaitForSingleObject(link->reader, (DWORD)deadline_left_ms(deadline)) == WAIT_TIMEOUT)
            return CHANNEL_TIMEOUT;
        handle_close(&link->reader);
    }
    return link->chunk_size ? CHANNEL_OK : CHANNEL_CLOSED;
}

static ChannelStatus receive_ordinary(Link *link, void *bytes, DWORD *count, Deadline deadline)
{
    ChannelStatus status =
        link->reader || !link->chunk_size ? fill_chunk(link, deadline) : CHANNEL_OK;
    if (status != CHANNEL_OK)
        return status;
    if (*count > link->chunk_size)
        *count = link->chunk_size;
    memcpy(bytes, link->chunk, *count);
    link->chunk_size -= *count;
    memmove(link->chunk, link->chunk + *count, link->chunk_size);
    return CHANNEL_OK;
}

static ChannelStatus receive_overlapped(Link *link, void *bytes, DWORD *count, Deadline deadline)
{
    DWORD capacity = *count;
    ChannelStatus status;
    do {
        OVERLAPPED read = {.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL)};
        bool done = ReadFile(link->input, bytes, capacity, NULL, &read);
        status = finish(link, link->input, &read, done, count, deadline);
    } while (status == CHANNEL_OK && *count == 0);
    return status;
}

static DWORD at_most_a_chunk(size_t size)
{
    return size < CHUNK_SIZE ? (DWORD)size : CHUNK_SIZE;
}

ChannelStatus link_receive(Link *link, void *bytes, size_t capacity, size_t *size,
                           Deadline deadline)
{
    DWORD count = at_most_a_chunk(capacity);
    ChannelStatus status = link->process ? receive_overlapped(link, bytes, &count, deadline)
                                         : receive_ordinary(link, bytes, &count, deadline);
    *size = status == CHANNEL_OK ? count : 0;
    return status;
}

static ChannelStatus send_chunk(Link *link, const void *bytes, DWORD *count, Deadline deadline)
{
    if (!link->process)
        return WriteFile(link->output, bytes, *count, count, NULL) ? CHANNEL_OK : CHANNEL_CLOSED;
    OVERLAPPED write = {.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL)};
    bool done = WriteFile(link->output, bytes, *count, NULL, &write);
    return finish(link, link->output, &write, done, count, deadline);
}

ChannelStatus link_send(Link *link, const void *bytes, size_t size, Deadline deadline)
{
    ChannelStatus status = CHANNEL_OK;
    for (size_t sent = 0; status == CHANNEL_OK && sent < size;) {
        DWORD count = at_most_a_chunk(size - sent);
        status = send_chunk(link, (const char *)bytes + sent, &count, deadline);
        sent += count;
    }
    return status;
}

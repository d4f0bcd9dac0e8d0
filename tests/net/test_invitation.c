#include "engine/net/invitation.h"
#include "engine/rules/random.h"
#include "tests/check.h"

#include <glib.h>
#include <string.h>

#define PLAIN "http://10.0.0.2:7016/join#v1.freestyle.abc123"
#define COUNT(array) (sizeof(array) / sizeof *(array))

static void assert_reads(const char *text, const char *address, const char *ticket)
{
    Invitation invitation;
    assert_true(invitation_parse(text, &invitation, NULL));
    assert_string_equal(invitation.address, address);
    assert_string_equal(invitation.ticket, ticket);
}

TEST(reads_an_invitation_as_people_paste_it)
{
    static const char *const texts[] = {
        PLAIN,
        " \t" PLAIN "\r\n\r\n",
        "\xef\xbb\xbf" PLAIN "\xc2\xa0",
        "<" PLAIN ">",
        "\xe2\x80\x9c" PLAIN "\xe2\x80\x9d",
        PLAIN ".",
        "HTTP://10.0.0.2:7016/JOIN#V1.Freestyle.abc123",
        "10.0.0.2:7016/join#v1.freestyle.abc123",
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        assert_reads(texts[i], "http://10.0.0.2:7016", "abc123");
    assert_reads("https://[::1]/go/join#v1.freestyle.A.b-_", "https://[::1]/go", "A.b-_");

    Invitation invitation;
    assert_true(invitation_parse("h/join#v1.Caro-Exact.abc", &invitation, NULL));
    g_autofree char *written = invitation_format(&invitation);
    assert_string_equal(written, "http://h/join#v1.caro-exact.abc");
}

TEST(says_what_is_wrong_without_quoting_the_ticket)
{
    static const char *const cases[][2] = {
        {"", "not an invitation"},
        {"abc123", "not an invitation"},
        {"http://host/join", "not an invitation"},
        {"file:///join#v1.freestyle.abc123", "not an invitation"},
        {"http:///join#v1.freestyle.abc123", "not an invitation"},
        {"http://a@host/join#v1.freestyle.abc123", "not an invitation"},
        {"http://host/join#v2.freestyle.abc123", "newer version"},
        {"http://host/join#v10.abc123", "newer version"},
        {"http://host/join#v1.connect6.abc123", "rule"},
        {"http://host/join#", "damaged"},
        {"http://host/join#v1.freestyle.", "damaged"},
        {PLAIN "\r\nX-Header: 1", "damaged"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Invitation invitation;
        Problem problem;
        assert_false(invitation_parse(cases[i][0], &invitation, &problem));
        assert_non_null(strstr(problem.text, cases[i][1]));
        assert_null(strstr(problem.text, "abc123"));
    }
    static char huge[100000] = PLAIN;
    memset(huge + strlen(PLAIN), 'a', sizeof huge - sizeof PLAIN);
    Invitation invitation;
    assert_false(invitation_parse(huge, &invitation, NULL));
}

TEST(whatever_is_accepted_survives_being_written_again)
{
    Random random = {1};
    int accepted = 0;
    for (int i = 0; i < 20000; i++) {
        char text[] = PLAIN;
        for (int changes = random_below(&random, 3); changes >= 0; changes--)
            text[random_below(&random, sizeof text - 1)] = (char)random_below(&random, 256);
        Invitation invitation;
        if (!invitation_parse(text, &invitation, NULL))
            continue;
        accepted++;
        assert_null(strpbrk(invitation.ticket, " \r\n"));
        g_autofree char *written = invitation_format(&invitation);
        assert_reads(written, invitation.address, invitation.ticket);
    }
    assert_true(accepted > 500);
}

TEST(takes_an_address_and_a_ticket_apart)
{
    static const char *const addresses[] = {"http://h:1", "h:1", " http://h:1/\n",
                                            "http://h:1/v1/"};
    Invitation invitation;
    for (size_t i = 0; i < COUNT(addresses); i++) {
        assert_true(invitation_from_parts(addresses[i], "t.k=\r\n", &invitation, NULL));
        assert_string_equal(invitation.address, "http://h:1");
        assert_string_equal(invitation.ticket, "t.k=");
    }
    assert_false(invitation_from_parts("http://h:1", "a\r\nb", &invitation, NULL));
}

TEST(refuses_a_port_that_is_missing_or_out_of_range)
{
    static const char *const bad[] = {
        "http://h:", "h:/go", "[::1]:", "h:0",   "h:65536",
        "h:-1",      "h:+80", "h:80x",  "h:1:2", "h:99999999999999999999"};
    static const char *const good[] = {"h", "h:1", "h:65535/go", "[::1]", "[::1]:80", "h/a:b"};
    Invitation invitation;
    for (size_t i = 0; i < COUNT(bad); i++) {
        Problem problem;
        assert_false(invitation_from_parts(bad[i], "t", &invitation, &problem));
        assert_non_null(strstr(problem.text, "port"));
    }
    for (size_t i = 0; i < COUNT(good); i++)
        assert_true(invitation_from_parts(good[i], "t", &invitation, NULL));
    assert_false(invitation_parse("http://h:/join#v1.freestyle.abc123", &invitation, NULL));
}

TEST(tells_near_addresses_from_names_that_look_like_them)
{
    assert_true(address_is_nearby("http://localhost:80"));
    assert_true(address_is_nearby("http://[::1]"));
    assert_true(address_is_nearby("https://172.31.0.1/x"));
    assert_false(address_is_nearby("http://172.32.0.1"));
    assert_false(address_is_nearby("http://10.example.org"));
    assert_false(address_is_nearby("http://localhost.example.org"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_an_invitation_as_people_paste_it),
        cmocka_unit_test(says_what_is_wrong_without_quoting_the_ticket),
        cmocka_unit_test(whatever_is_accepted_survives_being_written_again),
        cmocka_unit_test(takes_an_address_and_a_ticket_apart),
        cmocka_unit_test(refuses_a_port_that_is_missing_or_out_of_range),
        cmocka_unit_test(tells_near_addresses_from_names_that_look_like_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

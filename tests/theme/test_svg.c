#include "tests/theme/fixture.h"

#include "engine/rules/random.h"
#include "engine/theme/svg_support.h"

#define DISC "<circle cx='5' cy='5' r='4' "
#define STOPS "><stop offset='0' stop-color='#fff'/><stop offset='100%' stop-color='#000'/>"
#define LINEAR(attributes) "<linearGradient id='g' " attributes STOPS "</linearGradient>"
#define RADIAL(attributes) "<radialGradient id='g' " attributes STOPS "</radialGradient>"
#define PAINTED DISC "fill='url(#g)'/>"

static const char *const WRONG[][2] = {
    {"<defs>" DISC "id='c'/></defs><use xlink:href='#c'/>", "<use>"},
    {"<image href='a.png'/>", "<image>"},
    {"<svg x='1'>" DISC "/></svg>", "<svg>"},
    {DISC "><animate attributeName='r'/></circle>", "<animate>"},
    {"<g clip-path='url(#k)'>" DISC "/></g>", "clip-path"},
    {DISC "style='filter: url(#f)'/>", "filter"},
    {DISC "visibility='hidden'/>", "visibility"},
    {DISC "fill='crimson'/>", "the colour name \"crimson\""},
    {DISC "stroke='currentColor'/>", "the colour name \"currentColor\""},
    {DISC "fill='rgba(1,2,3,.5)'/>", "an rgba() colour"},
    {DISC "style='fill:hsl(0, 50%, 50%)'/>", "an hsl() colour"},
    {DISC "fill='rgb(10%, 20%, 30%)'/>", "percentages in rgb()"},
    {DISC "fill='rgb(1 2 3)'/>", "the colour \"rgb(1 2 3)\""},
    {DISC "fill='#11223380'/>", "the colour \"#11223380\""},
    {DISC "fill-opacity='50%'/>", "a percentage for fill-opacity"},
    {"<g opacity='.5'>" DISC "/>" DISC "/></g>", "opacity on a group"},
    {"<g opacity='.5'>" DISC "opacity='1'/></g>", "an opacity inside another"},
    {DISC "stroke='red' paint-order='stroke'/>", "paint-order"},
    {DISC "stroke='red' transform='scale(1 3)'/>", "stretches"},
    {DISC "stroke-width='1em'/>", "a relative unit"},
    {"<style><![CDATA[ .a {fill:#e02020} ]]></style>", "CSS in a CDATA section"},
    {"<style>circle {fill:red}</style>", "the CSS selector \"circle\""},
    {"<style>.a {fill:tan}</style>" DISC "class='a'/>", "the colour name \"tan\""},
    {"<style>.a {fill:red}</style>" DISC "class='a b'/>", "several classes"},
    {"<style>.a {fill:red} .a {fill:blue}</style>" DISC "class='a'/>", "fill set twice"},
    {DISC "class='a'/><style>.a {fill:red}</style>", "a <style> after"},
    {DISC "style='fill:red' fill='blue'/>", "fill set twice"},
    {RADIAL("fx='30%'") PAINTED, "focal point"},
    {RADIAL("r='0.5'") PAINTED, "fractions"},
    {RADIAL("") "<ellipse rx='4' ry='1' fill='url(#g)'/>", "stretched to fit"},
    {LINEAR("spreadMethod='repeat'") PAINTED, "spreadMethod"},
    {PAINTED LINEAR(""), "comes before its gradient"},
    {LINEAR("") "<linearGradient id='h' href='#g'/>" DISC "fill='url(#h)'/>", "plain href"},
    {"<path d='M0 0a5 5 0 0110 0'/>", "an arc whose flags"},
    {"<!-- <g> " DISC "/> </g> -->", "inside a comment"},
    {"<g>", "malformed"},
};

static const char *const RIGHT[] = {
    DISC "fill='rgb(1, 22,255)' stroke='#AbC' stroke-dasharray='1,2' fill-opacity='.5'/>",
    "<rect width='100%' height='100%' fill='grey' opacity='.5' clip-path='none'/>",
    "<title>A <b>text</b> &amp; more</title><metadata><rdf:RDF/></metadata><sodipodi:namedview/>",
    "<defs><clipPath id='unused'>" DISC "fill='tan'/></clipPath></defs><!-- no <use> here -->",
    "<g style='display:none'><text>notes</text></g>",
    "<style>.a, .b { fill: #123; }</style>" DISC "fill='red' class='a'/>",
    RADIAL("cx='40%' fx='40%'") PAINTED,
    LINEAR("") "<radialGradient id='h' xlink:href='#g' gradientUnits='userSpaceOnUse' r='3'/>" DISC
               "fill='url(#h)'/>",
    "<path d='M0 0a5 5 0 0 1 10 0' fill='none' stroke='red' transform='rotate(9 5 5) scale(2)'/>",
};

static bool is_wrong(const char *body, Problem *fault)
{
    char *text =
        g_strdup_printf("\xef\xbb\xbf<?xml version='1.0'?><svg viewBox='0 0 10 10'>%s</svg>", body);
    Blob blob = {(uint8_t *)text, strlen(text), .name = "a.svg"};
    bool wrong = svg_is_drawn_wrongly(theme_key_named("stones.black"), &blob, fault);
    g_free(text);
    return wrong;
}

TEST(each_feature_is_named)
{
    for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++) {
        Problem fault;
        if (!is_wrong(WRONG[i][0], &fault))
            fail_msg("%s passes", WRONG[i][0]);
        assert_contains(fault.text, WRONG[i][1]);
        assert_contains(fault.text, "PNG");
    }
}

TEST(what_is_drawn_rightly_passes)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RIGHT); i++) {
        Problem fault;
        if (is_wrong(RIGHT[i], &fault))
            fail_msg("%s: %s", RIGHT[i], fault.text);
    }
}

TEST(a_feature_is_found_whatever_damage_follows_it)
{
    static const char LETTERS[] = "<>'\"(){}#%:;,/ 0a\xff";
    Random random = {17};
    for (int trial = 0; trial < 3000; trial++) {
        g_autofree char *rest = g_strdup(WRONG[random_below(&random, G_N_ELEMENTS(WRONG))][0]);
        for (int edits = random_below(&random, 4); edits >= 0; edits--)
            rest[random_below(&random, (int)strlen(rest))] =
                LETTERS[random_below(&random, sizeof LETTERS - 1)];
        g_autofree char *body = g_strconcat("<text/>", rest, NULL);
        Problem fault;
        assert_true(is_wrong(body, &fault));
        assert_contains(fault.text, "<text>");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_feature_is_named),
        cmocka_unit_test(what_is_drawn_rightly_passes),
        cmocka_unit_test(a_feature_is_found_whatever_damage_follows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

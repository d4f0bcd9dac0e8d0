#include "tests/scratch.h"
#include "tests/window/fixture.h"

static bool has_sounded(const char *recording)
{
    g_autoptr(GString) samples = NULL;
    bool sounded = false;
    if (file_load(recording, SIZE_MAX, &samples, NULL) != FILE_OK)
        return false;
    for (size_t i = 0; i < samples->len; i++)
        sounded |= samples->str[i] != 0;
    return sounded;
}

/* On Windows the recording can be read only once the device is closed. */
static bool stone_is_recorded(Frontend *frontend, const char *recording)
{
    play_in_turn(frontend, "h8");
    settle(frontend);
    SDL_Delay(100);
    sound_close(&frontend->sound);
    bool sounded = has_sounded(recording);
    frontend_act(frontend, ACT(ACTION_TAKE_BACK));
    return sounded;
}

TEST(the_mixer_loads_with_the_first_stone_and_plays_it)
{
    const char *recording = scratch_at("samples.raw");
    Frontend *frontend = open_game((Launch){.ai = "human"});
    assert_null(frontend->sound.mixer);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", recording, 1);
    RUN_UNTIL(frontend, stone_is_recorded(frontend, recording));
    frontend_close(frontend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_mixer_loads_with_the_first_stone_and_plays_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

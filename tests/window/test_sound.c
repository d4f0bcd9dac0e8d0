#include "tests/scratch.h"
#include "tests/window/fixture.h"

static bool has_sounded(const char *recording)
{
    Buffer samples;
    bool sounded = false;
    if (file_read(recording, SIZE_MAX, &samples, NULL) != FILE_OK)
        return false;
    for (size_t i = 0; i < samples.size; i++)
        sounded |= samples.data[i] != 0;
    buffer_free(&samples);
    return sounded;
}

/* On Windows the recording can be read only once the device is closed. */
static bool stone_is_recorded(Game *game, const char *recording)
{
    play_in_turn(game, "h8");
    settle(game);
    SDL_Delay(100);
    sound_close(&game->sound);
    bool sounded = has_sounded(recording);
    game_act(game, ACT(ACTION_TAKE_BACK));
    return sounded;
}

TEST(the_mixer_loads_with_the_first_stone_and_plays_it)
{
    Path recording = scratch_path("samples.raw");
    Game *game = open_game((Launch){.ai = "human"});
    assert_null(game->sound.mixer);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", recording.text, 1);
    RUN_UNTIL(game, stone_is_recorded(game, recording.text));
    game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_mixer_loads_with_the_first_stone_and_plays_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "engine/os/desktop/clipboard.h"
#include "tests/check.h"

#include <windows.h>

TEST(a_picture_is_offered_as_png_and_as_a_bitmap_from_the_bottom_up)
{
    static const uint32_t PIXELS[] = {0x010203, 0x040506, 0x070809, 0x0a0b0c};
    g_autoptr(GBytes) png = g_bytes_new_static("\x89PNG", 4);
    HWND window = CreateWindowW(L"STATIC", L"", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    assert_true(clipboard_set_picture((NativeWindow){NATIVE_WINDOWS, .handle = window},
                                      &(ClipboardPicture){png, 2, 2, PIXELS}, NULL));
    assert_true(OpenClipboard(window));
    assert_memory_equal(GlobalLock(GetClipboardData(RegisterClipboardFormatW(L"PNG"))), "\x89PNG",
                        4);
    const BITMAPINFOHEADER *header = GlobalLock(GetClipboardData(CF_DIB));
    assert_int_equal(header->biHeight, 2);
    assert_memory_equal(header + 1, PIXELS + 2, 2 * sizeof *PIXELS);
    CloseClipboard();
    DestroyWindow(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_offered_as_png_and_as_a_bitmap_from_the_bottom_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

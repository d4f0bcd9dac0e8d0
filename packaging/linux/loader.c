/* Stands in for each program in the tarball, and runs the real one, PROGRAM, as a local module.
 *
 * A program's own libraries come first in every search for a symbol. The system's libraries would
 * then be handed our older GLib, and fail: Wayland's title bar is drawn by GTK, and a user's plugin
 * may link anything. The libraries of a local module are seen by that module alone. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    int (*real_main)(int, char **) = NULL;
    void *program = dlopen(PROGRAM, RTLD_NOW | RTLD_LOCAL);
    if (program)
        *(void **)&real_main = dlsym(program, "main");
    if (!real_main) {
        fprintf(stderr, "%s: %s\n", argv[0], dlerror());
        return EXIT_FAILURE;
    }
    return real_main(argc, argv);
}

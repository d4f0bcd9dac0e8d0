#include "engine/os/library.h"

#include <dlfcn.h>
#include <elf.h>
#include <glib.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *bytes;
    size_t size;
} Image;

static bool read_at(Image image, uint64_t offset, void *to, size_t size)
{
    if (offset > image.size || size > image.size - offset)
        return false;
    memcpy(to, image.bytes + offset, size);
    return true;
}

static bool read_section(Image image, uint64_t index, ElfW(Shdr) * section)
{
    ElfW(Ehdr) header;
    return read_at(image, 0, &header, sizeof header) &&
           memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && index < header.e_shnum &&
           read_at(image, header.e_shoff + index * sizeof *section, section, sizeof *section);
}

/* The name by which the library asks for GCC's or Clang's runtime; to be freed, or NULL. */
static char *needed_runtime(Image image)
{
    ElfW(Shdr) dynamic = {0}, names;
    for (uint64_t i = 0; dynamic.sh_type != SHT_DYNAMIC; i++)
        if (!read_section(image, i, &dynamic))
            return NULL;
    if (!read_section(image, dynamic.sh_link, &names))
        return NULL;
    ElfW(Dyn) entry;
    for (uint64_t at = 0;
         at < dynamic.sh_size && read_at(image, dynamic.sh_offset + at, &entry, sizeof entry);
         at += sizeof entry) {
        uint64_t offset = names.sh_offset + entry.d_un.d_val;
        if (entry.d_tag != DT_NEEDED || offset >= image.size)
            continue;
        char *name = g_strndup(image.bytes + offset, MIN(image.size - offset, NAME_MAX));
        if (g_str_has_prefix(name, "libasan.so") || g_str_has_prefix(name, "libclang_rt.asan"))
            return name;
        g_free(name);
    }
    return NULL;
}

void library_preload_sanitizer(const char *path, char *const *argv)
{
    if (dlsym(RTLD_DEFAULT, "__asan_init") || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (!file)
        return;
    g_autofree char *runtime =
        needed_runtime((Image){g_mapped_file_get_contents(file), g_mapped_file_get_length(file)});
    const char *others = g_getenv("LD_PRELOAD");
    /* If it is named there already, it could not be loaded, and opening the library says why. */
    if (!runtime || (others && strstr(others, runtime)))
        return;
    g_autofree char *preload = g_strjoin(":", runtime, others, NULL);
    g_setenv("LD_PRELOAD", preload, TRUE);
    execv("/proc/self/exe", argv);
}

/* The common item dialog. */
#define COBJMACROS
#include "engine/base/i18n.h"
#include "engine/os/desktop/file_name.h"
#include "engine/os/windows/wide.h"

#include <shobjidl.h>

enum { STOP_POLL_MS = 50 };

/* For the timer, which is called on the dialog's thread with no argument of ours. */
static _Thread_local IFileDialog *shown;
static _Thread_local const atomic_bool *stop;

static void CALLBACK check_stop(HWND window G_GNUC_UNUSED, UINT message G_GNUC_UNUSED,
                                UINT_PTR timer G_GNUC_UNUSED, DWORD time G_GNUC_UNUSED)
{
    if (shown && stop && *stop)
        IFileDialog_Close(shown, HRESULT_FROM_WIN32(ERROR_CANCELLED));
}

static void set_filters(IFileDialog *chooser, const FileDialog *dialog)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autofree COMDLG_FILTERSPEC *specs = g_new(COMDLG_FILTERSPEC, dialog->filter_count);
    for (int i = 0; i < dialog->filter_count; i++) {
        g_auto(GStrv) patterns = file_filter_patterns(&dialog->filters[i]);
        g_autofree char *joined = g_strjoinv(";", patterns);
        wchar_t *name = widen(dialog->filters[i].name), *spec = widen(joined);
        specs[i] = (COMDLG_FILTERSPEC){name, spec};
        g_ptr_array_add(texts, name);
        g_ptr_array_add(texts, spec);
    }
    IFileDialog_SetFileTypes(chooser, (UINT)dialog->filter_count, specs);
    /* With any default, the dialog adds the chosen filter's extension before it asks to replace. */
    const char *extensions = dialog->filters[0].extensions;
    if (dialog->saving && extensions) {
        g_autofree char *first = g_strndup(extensions + 1, strcspn(extensions + 1, " "));
        g_autofree wchar_t *wide = widen(first);
        IFileDialog_SetDefaultExtension(chooser, wide);
    }
}

static void prepare(IFileDialog *chooser, const FileDialog *dialog)
{
    FILEOPENDIALOGOPTIONS options = 0;
    IFileDialog_GetOptions(chooser, &options);
    IFileDialog_SetOptions(chooser, options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                                        (dialog->saving ? FOS_OVERWRITEPROMPT : FOS_FILEMUSTEXIST));
    g_autofree wchar_t *title = widen(dialog->title);
    IFileDialog_SetTitle(chooser, title);
    if (dialog->filter_count > 0)
        set_filters(chooser, dialog);
    if (dialog->saving && dialog->name) {
        g_autofree wchar_t *name = widen(dialog->name);
        IFileDialog_SetFileName(chooser, name);
    }
    g_autofree wchar_t *folder = dialog->folder ? widen_full(dialog->folder) : NULL;
    IShellItem *item;
    if (folder &&
        SUCCEEDED(SHCreateItemFromParsingName(folder, NULL, &IID_IShellItem, (void **)&item))) {
        IFileDialog_SetFolder(chooser, item);
        IShellItem_Release(item);
    }
}

static HRESULT take_choice(IFileDialog *chooser, char **path)
{
    IShellItem *item;
    HRESULT result = IFileDialog_GetResult(chooser, &item);
    if (FAILED(result))
        return result;
    wchar_t *name;
    result = IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &name);
    IShellItem_Release(item);
    if (FAILED(result))
        return result;
    *path = narrow(name);
    CoTaskMemFree(name);
    return result;
}

static HRESULT show(IFileDialog *chooser, const FileDialog *dialog, char **path)
{
    prepare(chooser, dialog);
    shown = chooser;
    stop = dialog->stop;
    UINT_PTR timer = SetTimer(NULL, 0, STOP_POLL_MS, check_stop);
    HRESULT result = IFileDialog_Show(chooser, dialog->parent.handle);
    KillTimer(NULL, timer);
    shown = NULL;
    return SUCCEEDED(result) ? take_choice(chooser, path) : result;
}

FileDialogAnswer file_dialog_run(const FileDialog *dialog, char **path, Problem *problem)
{
    HRESULT started = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    IFileDialog *chooser = NULL;
    HRESULT result =
        CoCreateInstance(dialog->saving ? &CLSID_FileSaveDialog : &CLSID_FileOpenDialog, NULL,
                         CLSCTX_INPROC_SERVER, &IID_IFileDialog, (void **)&chooser);
    bool exists = SUCCEEDED(result);
    UINT filter = 1;
    if (exists) {
        result = show(chooser, dialog, path);
        IFileDialog_GetFileTypeIndex(chooser, &filter);
        IFileDialog_Release(chooser);
    }
    if (SUCCEEDED(started))
        CoUninitialize();
    if (SUCCEEDED(result))
        return file_name_complete(dialog, (int)filter - 1, path);
    if (result == HRESULT_FROM_WIN32(ERROR_CANCELLED) || (dialog->stop && *dialog->stop))
        return FILE_DIALOG_CANCELLED;
    g_autofree char *cause = g_win32_error_message(result);
    problem_set(problem,
                exists ? _("The file dialog failed: %s") : _("This system has no file dialog: %s"),
                cause);
    return exists ? FILE_DIALOG_FAILED : FILE_DIALOG_UNAVAILABLE;
}

/* Files and folders, by their UTF-16 names, so that no code page limits what a path may hold. */
#include "windows-back-end.h"

static struct path joined(const struct path *folder, const wchar_t *name) {
  struct path path = *folder;
  if (wcslen(path.text) + wcslen(name) + 2 > MAX_PATH_BYTES) fail("a path is too long");
  wcscat(wcscat(path.text, path.text[0] ? L"\\" : L""), name);
  return path;
}

struct path path_in(const struct path *folder, const char *name) {
  wchar_t *wide = widen(name);
  struct path path = joined(folder, wide);
  free(wide);
  return path;
}

struct path make_folder(const struct path *parent, const char *name) {
  struct path folder = path_in(parent, name);
  must(CreateDirectoryW(folder.text, NULL), "making a temporary folder");
  return folder;
}

void remove_tree(const struct path *folder) {
  WIN32_FIND_DATAW entry;
  struct path path = joined(folder, L"*");
  HANDLE search = folder->text[0] ? FindFirstFileW(path.text, &entry) : INVALID_HANDLE_VALUE;
  if (search == INVALID_HANDLE_VALUE) return;
  do {
    if (wcscmp(entry.cFileName, L".") == 0 || wcscmp(entry.cFileName, L"..") == 0) continue;
    path = joined(folder, entry.cFileName);
    DWORD kind = entry.dwFileAttributes;
    if (kind & FILE_ATTRIBUTE_READONLY) SetFileAttributesW(path.text, FILE_ATTRIBUTE_NORMAL);
    if (!(kind & FILE_ATTRIBUTE_DIRECTORY)) DeleteFileW(path.text);
    /* A link to a folder goes, and what it points to stays. */
    else if (kind & FILE_ATTRIBUTE_REPARSE_POINT) RemoveDirectoryW(path.text);
    else remove_tree(&path);
  } while (FindNextFileW(search, &entry));
  FindClose(search);
  RemoveDirectoryW(folder->text);
}

/* NULL if it cannot be opened. */
HANDLE open_file(const struct path *path, DWORD access, DWORD disposition) {
  DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE file = CreateFileW(path->text, access, sharing, NULL, disposition, FILE_ATTRIBUTE_TEMPORARY, NULL);
  return file == INVALID_HANDLE_VALUE ? NULL : file;
}

/* Through a handle, since a folder's listing lags behind a file that is being written. */
long long size_of(const struct path *path) {
  LARGE_INTEGER size;
  HANDLE file = open_file(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
  bool is_known = file && GetFileSizeEx(file, &size);
  close_if_open(&file);
  return is_known ? size.QuadPart : -1;
}

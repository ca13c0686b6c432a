/* The control stream, and small helpers around the system's calls. */
#include "windows-back-end.h"

void must(bool has_succeeded, const char *action) {
  if (has_succeeded) return;
  DWORD code = GetLastError();
  wchar_t words[200] = L"";
  char utf8[3 * 200];
  FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK, NULL, code, 0,
                 words, 200, NULL);
  narrow(words, utf8, sizeof utf8);
  fail("%s: %s(error %lu)", action, utf8, code);
}

long long now_us(void) {
  LARGE_INTEGER count, frequency;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&frequency);
  return count.QuadPart * (1e6 / frequency.QuadPart);
}

void close_if_open(HANDLE *handle) {
  if (*handle) CloseHandle(*handle);
  *handle = NULL;
}

wchar_t *widen(const char *utf8) {
  int capacity = strlen(utf8) + 1;
  wchar_t *text = calloc(capacity, sizeof *text);
  if (!text) fail("out of memory");
  MultiByteToWideChar(CP_UTF8, 0, utf8, -1, text, capacity);
  return text;
}

void narrow(const wchar_t *text, char *utf8, int capacity) {
  if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, capacity, NULL, NULL)) fail("a name is too long");
}

HANDLE start_thread(LPTHREAD_START_ROUTINE work, void *argument) {
  HANDLE thread = CreateThread(NULL, 0, work, argument, 0, NULL);
  must(thread, "starting a thread");
  return thread;
}

void join_thread(HANDLE *thread) {
  if (*thread) WaitForSingleObject(*thread, INFINITE);
  close_if_open(thread);
}

bool write_fully(HANDLE file, const void *buffer, size_t length) {
  for (DWORD done = 0, count; done < length; done += count) {
    if (!WriteFile(file, (const char *)buffer + done, length - done, &count, NULL)) return false;
  }
  return true;
}

bool read_control(void *buffer, size_t length) {
  for (DWORD done = 0, count; done < length; done += count) {
    if (!ReadFile(GetStdHandle(STD_INPUT_HANDLE), (char *)buffer + done, length - done, &count, NULL) || !count) return false;
  }
  return true;
}

bool write_control(const void *buffer, size_t length) { return write_fully(GetStdHandle(STD_OUTPUT_HANDLE), buffer, length); }

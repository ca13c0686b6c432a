/* Stands in for the `py` launcher, which conda-forge's Python lacks: it passes its arguments on to python.exe. */
#include <windows.h>

int wmain(void) {
  STARTUPINFOW startup;
  PROCESS_INFORMATION python;
  DWORD code = 1;
  GetStartupInfoW(&startup);
  WCHAR line[32768] = L"C:\\programs\\python\\python.exe", *own = GetCommandLineW();
  lstrcatW(line, *own == L'"' ? wcschr(own + 1, L'"') + 1 : own + wcscspn(own, L" "));
  if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &python)) return code;
  WaitForSingleObject(python.hProcess, INFINITE);
  GetExitCodeProcess(python.hProcess, &code);
  return code;
}

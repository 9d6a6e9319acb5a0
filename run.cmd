@echo off
rem Double-click it to open the table. On a new Windows, "python" only points to the Store, so each name is tried first.
setlocal
set "found="
for %%p in ("py -3" python python3) do if not defined found %%~p -c "import venv" >nul 2>&1 && set "found=%%~p"
if not defined found goto missing
%found% "%~dp0scripts\run.py" %*
set "status=%errorlevel%"
goto end

:missing
echo Python 3.11 or later is needed, and none was found. Get it from python.org.
set "status=1"

:end
rem After a double click, the window would close before the message could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%

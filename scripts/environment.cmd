@echo off
rem Finds Python 3.11 or later and has it make .venv. Shared by the scripts in this folder.
setlocal
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
if not defined PYTHON goto search
set FOUND="%PYTHON:"=%"
%FOUND% -c "%CHECK%" >nul 2>nul && goto found
echo PYTHON is %FOUND%, which is not Python 3.11 or later. 1>&2
exit /b 1

:search
set "FOUND=py -3"
%FOUND% -c "%CHECK%" >nul 2>nul && goto found
set "FOUND=python"
%FOUND% -c "%CHECK%" >nul 2>nul && goto found
echo Solitaire needs Python 3.11 or later, and found none on PATH. 1>&2
exit /b 1

:found
%FOUND% "%~dp0bootstrap.py" %*
exit /b %ERRORLEVEL%

@echo off
py -3 "%~dp0scripts\run.py" %*

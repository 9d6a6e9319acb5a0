#!/bin/sh
# Double-click it on a Mac to open the table. The Linux launcher, run.desktop, starts it too.
"$(dirname "$0")/run" && exit
status=$?
printf 'Press Enter to close this window. '
read -r _
exit "$status"

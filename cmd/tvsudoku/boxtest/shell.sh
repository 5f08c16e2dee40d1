#!/bin/sh
# Runs each line of the second serial port as a command, and answers with the
# status and the output, both on one line.
exec </dev/ttyS1 >/dev/ttyS1
stty raw -echo
echo ready
while read -r length line; do
	# The emulated port loses bytes when the host is busy.
	[ "$length" = "${#line}" ] || { echo again; continue; }
	timeout -s KILL 170 sh -ec "$(echo "$line" | base64 -d)" </dev/null >/tmp/output 2>&1
	echo "$? $(base64 -w0 /tmp/output)"
done

#!/bin/sh
# A stand-in for Sonobuoy's worker. It prints each progress update, and then the file that the done file names.
busybox cat >/tmp/answer <<'END'
read -r method path _
while read -r header value && [ "$header" != "$(printf '\r')" ]; do
	[ "$header" != Content-Length: ] || length=${value%?}
done
echo "$method $path $(busybox head -c "$length")" >>/tmp/updates
printf 'HTTP/1.1 200 OK\r\nContent-Length: 0\r\nConnection: close\r\n\r\n'
END
busybox nc -ll -p "$SONOBUOY_PROGRESS_PORT" -e busybox sh /tmp/answer &
until [ -e "$SONOBUOY_RESULTS_DIR/done" ]; do busybox sleep 1; done
results=$(busybox cat "$SONOBUOY_RESULTS_DIR/done")
echo "done names $results"
busybox cat /tmp/updates "$results"

#!/bin/busybox sh
# The test box's first process. It runs each line of the second serial port as
# a command, and answers with the status and the output, both on one line.
/bin/busybox --install -s /bin
ln -s bin /sbin
mkdir -p /proc /sys /dev /tmp /run /etc /data
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
modprobe -a virtio_pci virtio_blk crc32c_generic ext4 evdev uinput
[ -e /dev/fb0 ] || modprobe bochs
mount -t ext4 /dev/vda /data
chmod 1777 /tmp /data
printf '%s\n' root:x:0:0::/data:/bin/sh tv:x:1000:1000::/data:/bin/sh guest:x:1001:1001::/data:/bin/sh \
	tvsudoku:x:990:990::/data:/bin/sh vdr:x:991:991::/data:/bin/sh >/etc/passwd
printf '%s\n' root:x:0: video:x:44:tv,tvsudoku input:x:104:tv,tvsudoku vdr:x:991:tv >/etc/group
# mdev plays udev's part: a new device is root's alone until it has been here.
printf '%s\n' 'fb[0-9]|cec[0-9] root:video 660' 'dri/.* root:video 660' 'input/.* root:input 660' 'null|tty root:root 666' '.* root:root 600' >/etc/mdev.conf
mdev -d
mkdir -p /var/run /var/lib
ln -s /data/tvsudoku /var/lib/tvsudoku
export PATH=/bin HOME=/data XDG_CONFIG_HOME=/data

exec </dev/ttyS1 >/dev/ttyS1
stty raw -echo
echo ready
while read -r length line; do
	# The emulated port loses bytes when the host is busy.
	[ "$length" = "${#line}" ] || { echo again; continue; }
	timeout -s KILL 100 sh -ec "$(echo "$line" | base64 -d)" </dev/null >/tmp/output 2>&1
	echo "$? $(base64 -w0 /tmp/output)"
done

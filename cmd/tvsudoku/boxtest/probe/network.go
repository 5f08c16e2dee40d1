//go:build box

package main

import (
	"fmt"
	"net"
	"strings"

	"golang.org/x/sys/unix"
)

// network says to which of the box's own addresses we may send, and whether we may
// make a socket of a family that the game does not need.
func network(addresses []string) {
	var answers []string
	for _, address := range addresses {
		answers = append(answers, yesOrNo(maySend(address)))
	}
	_, err := unix.Socket(unix.AF_ALG, unix.SOCK_SEQPACKET, 0)
	fmt.Printf("%s; other families: %s\n", strings.Join(answers, " "), yesOrNo(err == nil))
}

func maySend(address string) bool {
	conn, err := net.Dial("udp", net.JoinHostPort(address, "9"))
	if err != nil {
		return false
	}
	defer conn.Close()
	_, err = conn.Write([]byte("hello"))
	return err == nil
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

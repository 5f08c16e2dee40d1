//go:build box

package boxtest

import (
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestAPhoneScansTheScreenAndSendsAPuzzle(t *testing.T) {
	const listeners = `echo $(grep -c ' 0A ' /proc/net/tcp) listen`
	b := newBox(t, video{card: "VGA,xres=720,yres=576"}, "rc6_mce")
	b.sh(`ip link set lo up; mkdir /data/tvsudoku; chown tv /data/tvsudoku
		printf 'key_red = "phone"\n' >/data/tvsudoku/setup.toml`)
	b.start(as("tv", "tvsudoku --seed 1"))
	b.infrared("RED")
	b.expect("cat /tmp/log", "in no home network")
	b.expect(listeners, "0 listen")

	b.sh("ip address add 192.168.1.20/24 dev lo") // the box has no other interface
	b.infrared("OK RED")
	var code string
	b.eventually("the screen shows a code", func() error {
		picture, err := os.Create(b.path("code.png"))
		b.check(err)
		defer picture.Close()
		b.check(png.Encode(picture, b.screenshot()))
		output, err := exec.Command("zbarimg", "--quiet", "--raw", picture.Name()).Output()
		code = strings.TrimSpace(string(output))
		return err
	})
	address, token, _ := strings.Cut(code, "#")
	if !strings.HasPrefix(address, "http://192.168.1.20:") {
		t.Fatalf("the code is %s", code)
	}
	post := func(secret, path, body string) string {
		return b.sh("wget -qO- --header 'Authorization: Bearer " + secret + "' --post-data '" + body + " ' " + address + path)
	}
	key := post(token, "join", "")
	post(key, "puzzles", puzzle)
	post(key, "key/5", "")
	b.expect("tvsudoku show --unfinished", "4__853__1")

	b.infrared("RED OK") // End the connection
	b.expect(listeners, "0 listen")
}

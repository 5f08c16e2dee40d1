package setup

import "testing"

func TestPhoneAddresses(t *testing.T) {
	const refused = `"auto"`
	for typed, want := range map[string]string{
		"OFF": `"off"`, "false": `"off"`, "Auto:8080": `"auto:8080"`, "192.168.1.20": `"192.168.1.20"`,
		"http://10.0.0.2:8080/": `"10.0.0.2:8080"`, "[fd00::2]:80": `"[fd00::2]:80"`, "127.0.0.1:0": `"127.0.0.1"`,
		"0.0.0.0:8080": refused, "[::]:80": refused, "::ffff:0.0.0.0": refused, "224.0.0.1": refused, "fe80::1%eth0": refused,
		"box:8080": refused, ":8080": refused, "auto:70000": refused, "10.0.0.2:70000": refused, "": refused,
	} {
		settings, setting := Defaults(), NewTable(nil).Find("phone_address")
		err := setting.Set(&settings, typed)
		if got := setting.Text(settings); got != want || (err != nil) != (want == refused) {
			t.Errorf("%q gave %s and %v", typed, got, err)
		}
	}
}

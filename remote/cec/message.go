package cec

// An address is a logical address, which messages go to.
type address uint8

const (
	theTV     address = 0
	broadcast address = 15 // as a sender: a device without an address
)

// A physicalAddress is the way through the HDMI inputs, from the TV down.
type physicalAddress uint16

const (
	rootAddress    physicalAddress = 0
	invalidAddress physicalAddress = 0xffff // the cable is out, or the TV has cut its line
)

func (p physicalAddress) operands() []byte { return []byte{byte(p >> 8), byte(p)} }

type opcode uint8

const (
	featureAbort        opcode = 0x00
	imageViewOn         opcode = 0x04
	standby             opcode = 0x36
	keyPressed          opcode = 0x44
	keyReleased         opcode = 0x45
	routingChange       opcode = 0x80
	routingInformation  opcode = 0x81
	activeSource        opcode = 0x82
	requestActiveSource opcode = 0x85
	setStreamPath       opcode = 0x86
	vendorKeyReleased   opcode = 0x8b
	menuRequest         opcode = 0x8d
	menuStatus          opcode = 0x8e
	givePowerStatus     opcode = 0x8f
	reportPowerStatus   opcode = 0x90
)

// Operands.
const (
	unrecognised = 0 // a reason of featureAbort
	menuActive   = 0

	powerOn, powerStandby = 0, 1

	powerKey, powerToggleKey, powerOffKey, powerOnKey = 0x40, 0x6b, 0x6c, 0x6d
)

// A message has as many operands as its opcode needs: the kernel drops shorter ones.
type message struct {
	from, to address
	opcode   opcode
	operands []byte
}

// physicalAddressAt returns the address that starts at an operand.
func (m message) physicalAddressAt(i int) physicalAddress {
	if len(m.operands) < i+2 {
		return invalidAddress
	}
	return physicalAddress(m.operands[i])<<8 | physicalAddress(m.operands[i+1])
}
